package com.example.jpa.jakarta;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.snowflake.SnowflakeGenerator;
import jakarta.persistence.EntityManager;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.annotation.Transactional;

/** Holds in the whole application and in the JPA slice, which Boot 4 has in another package. */
@Transactional
public abstract class EntityKeys {

  @Autowired EntityManager entities;
  @Autowired SnowflakeGenerator generator;

  @Test
  protected void eachEntityDrawsFromItsGenerator() {
    Account account = new Account();
    Invoice invoice = new Invoice();

    long before = generator.nextId();
    entities.persist(account);
    entities.persist(invoice);
    entities.flush();

    assertThat(account.id).isStrictlyBetween(before, generator.nextId());
    assertThat(invoice.id).isBetween(5000, 999_999);
  }
}
