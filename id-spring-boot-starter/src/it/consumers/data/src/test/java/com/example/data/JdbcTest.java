package com.example.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.data.jdbc.core.JdbcAggregateOperations;
import org.springframework.data.jdbc.repository.config.EnableJdbcAuditing;

@SpringBootTest(
    properties = {
      // With R2DBC, Boot makes no DataSource. Each Boot line spells one of these.
      "spring.autoconfigure.exclude[0]=org.springframework.boot.autoconfigure.r2dbc.R2dbcAutoConfiguration",
      "spring.autoconfigure.exclude[1]=org.springframework.boot.r2dbc.autoconfigure.R2dbcAutoConfiguration"
    })
class JdbcTest extends GeneratedFields {

  @TestConfiguration
  @EnableJdbcAuditing
  static class Auditing {}

  @Autowired JdbcAggregateOperations template;
  @Autowired Sales sales;

  @Override
  <T> T insert(T entity) {
    return template.insert(entity);
  }

  @Override
  <T> T find(Object id, Class<T> type) {
    return template.findById(id, type);
  }

  @Test
  void aRepositoryInsertsWhatIsNewAndUpdatesTheRest() {
    Sale saved = sales.saveAll(List.of(Sale.in("east"), Sale.in("west"))).iterator().next();
    Sale moved = new Sale(saved.id(), saved.number(), saved.token(), "north");

    sales.save(moved);

    assertThat(sales.findById(saved.id())).contains(moved);
  }
}
