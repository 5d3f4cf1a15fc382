package com.example.jpa.jakarta;

import io.idgen.hibernate.GeneratedId;
import jakarta.persistence.CascadeType;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.PrePersist;
import jakarta.persistence.Version;
import java.util.UUID;

/** The database counts its key, and the starter fills other fields. */
@Entity
public class Sale {

  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  Long id;

  @GeneratedId("sale-no")
  @Column(nullable = false)
  String saleNo;

  @GeneratedId UUID token;

  @GeneratedId("uuid")
  String dashed;

  @Version int version;

  @ManyToOne(cascade = CascadeType.PERSIST)
  Sale followUp;

  transient String saleNoInCallback = "not called";

  @PrePersist
  void remember() {
    saleNoInCallback = saleNo;
  }
}
