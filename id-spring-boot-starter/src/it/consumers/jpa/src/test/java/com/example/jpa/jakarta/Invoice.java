package com.example.jpa.jakarta;

import io.idgen.hibernate.GeneratedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;

@Entity
public class Invoice {

  @Id
  @GeneratedId("invoices")
  Integer id;
}
