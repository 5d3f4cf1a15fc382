package com.example.javax;

import io.idgen.hibernate.GeneratedId;
import javax.persistence.Entity;
import javax.persistence.Id;

/** Stands outside the application's package, so that the other tests can start on Hibernate 5. */
@Entity
public class Account {

  @Id @GeneratedId Long id;
}
