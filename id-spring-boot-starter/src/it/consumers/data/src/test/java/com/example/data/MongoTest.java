package com.example.data;

import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.data.mongodb.config.EnableMongoAuditing;
import org.springframework.data.mongodb.core.MongoOperations;

@SpringBootTest
class MongoTest extends GeneratedFields {

  @TestConfiguration
  @EnableMongoAuditing
  static class Auditing {}

  @Autowired MongoOperations template;

  @Override
  <T> T insert(T entity) {
    return template.save(entity);
  }

  @Override
  <T> T find(Object id, Class<T> type) {
    return template.findById(id, type);
  }
}
