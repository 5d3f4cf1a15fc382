package com.example.data;

import io.idgen.springdata.GeneratedId;
import java.util.UUID;
import org.springframework.data.annotation.Id;
import org.springframework.data.relational.core.mapping.Table;

@Table
public record Sale(
    @Id @GeneratedId Long id,
    @GeneratedId(value = "watched", key = "shop") String number,
    @GeneratedId UUID token,
    String shop) {

  static Sale in(String shop) {
    return new Sale(null, null, null, shop);
  }
}
