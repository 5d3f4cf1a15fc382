package com.example.shop;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.IdGenerator;
import io.idgen.snowflake.SnowflakeGenerator;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.test.context.TestPropertySource;

/** What an application's own tests get with the memory stores. */
@TestPropertySource(
    properties = {
      "idgen.lease-store=memory",
      "idgen.counter-store=memory",
      // MyBatis-Plus's slice for Boot 4 leaves Flyway out.
      "spring.flyway.enabled=false",
      "spring.sql.init.schema-locations=classpath:db/migration/*.sql"
    })
abstract class WithoutRedis {

  @Autowired CustomerMapper customers;

  @Test
  void keysComeFromTheGenerator(@Autowired SnowflakeGenerator generator) {
    long issued = generator.status().issued();

    customers.insert(new Customer());

    assertThat(generator.status().issued()).isEqualTo(issued + 1);
  }

  @Test
  void namedGeneratorsAreThere(@Autowired @Qualifier("public") IdGenerator generator) {
    assertThat(generator.nextId()).isBetween(1L, 1L << 53);
  }
}
