package com.example.data;

import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.data.r2dbc.config.EnableR2dbcAuditing;
import org.springframework.data.r2dbc.core.R2dbcEntityOperations;
import org.springframework.data.relational.core.query.Criteria;
import org.springframework.data.relational.core.query.Query;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

@SpringBootTest
class R2dbcTest extends GeneratedFields {

  @TestConfiguration
  @EnableR2dbcAuditing
  static class Auditing {}

  @Autowired R2dbcEntityOperations template;

  @Override
  <T> T insert(T entity) {
    return Mono.defer(() -> template.insert(entity)).subscribeOn(Schedulers.parallel()).block();
  }

  @Override
  <T> T find(Object id, Class<T> type) {
    return template.selectOne(Query.query(Criteria.where("id").is(id)), type).block();
  }
}
