package com.example.shop;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.IdGenerators;
import io.idgen.snowflake.SnowflakeGenerator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.SpringBootVersion;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.jdbc.core.JdbcTemplate;

/** Runs with each Redis client. */
class InsertTest extends RunningShop {

  @Autowired CustomerMapper customers;
  @Autowired SnowflakeGenerator generator;

  @Test
  void hasItsBootLineAndClient(@Autowired RedisConnectionFactory factory) {
    assertThat(SpringBootVersion.getVersion()).isEqualTo(System.getProperty("expected.boot"));
    assertThat(factory.getClass().getSimpleName())
        .startsWith(System.getProperty("expected.client"));
  }

  @Test
  void everyKeyComesFromTheSlotLeasedInRedis() {
    long issued = generator.status().issued();
    Customer first = new Customer();
    List<Customer> batch = Stream.generate(Customer::new).limit(100).toList();

    customers.insert(first);
    customers.insert(batch);
    long last = generator.nextId();

    assertThat(generator.status().issued()).isEqualTo(issued + 102);
    assertThat(customers.selectById(first.id).name).isEqualTo("Ada");
    assertThat(batch).allMatch(customer -> customer.id > first.id && customer.id < last);
    long slot = first.id >> 12 & 1023;
    assertThat(REDIS.send("HEXISTS idgen:lease:default:default " + slot)).startsWith(":1");
  }

  /** Only Flyway makes the table, so this also shows that the store starts after it. */
  @Test
  void redisCountsInsideRangesFromTheDatabase(
      @Autowired IdGenerators generators, @Autowired JdbcTemplate database) {
    assertThat(generators.get("tickets").nextIds(3)).containsExactly(1, 2, 3);
    assertThat(generators.serial("order-no").next()).matches("ORD\\d{8}000001");

    assertThat(REDIS.send("KEYS *")).contains("tickets", "orderno");
    assertThat(database.queryForList("select name from idgen_counter", String.class).toString())
        .contains("tickets", "orderno");
  }
}
