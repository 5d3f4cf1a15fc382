package com.example.jpa.jakarta;

import io.idgen.hibernate.GeneratedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import java.io.Serializable;
import java.util.Objects;

/** Two of its key's three parts are generated, in different types. */
@Entity
@IdClass(Line.Key.class)
public class Line {

  @Id String region = "east";
  @Id @GeneratedId Long id;
  @Id @GeneratedId String code;

  public static class Key implements Serializable {
    private static final long serialVersionUID = 1L;

    String region;
    Long id;
    String code;

    @Override
    public boolean equals(Object other) {
      return other instanceof Key key
          && Objects.equals(region, key.region)
          && Objects.equals(id, key.id)
          && Objects.equals(code, key.code);
    }

    @Override
    public int hashCode() {
      return Objects.hash(region, id, code);
    }
  }
}
