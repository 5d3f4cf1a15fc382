package com.example.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.data.mongodb.config.EnableReactiveMongoAuditing;
import org.springframework.data.mongodb.core.ReactiveMongoOperations;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

@SpringBootTest
class ReactiveMongoTest extends GeneratedFields {

  @TestConfiguration
  @EnableReactiveMongoAuditing
  static class Auditing {}

  @Autowired ReactiveMongoOperations template;

  @Override
  <T> T insert(T entity) {
    return Mono.defer(() -> template.insert(entity)).subscribeOn(Schedulers.parallel()).block();
  }

  @Override
  <T> T find(Object id, Class<T> type) {
    return template.findById(id, type).block();
  }

  @Test
  void aBatchIsFilled() {
    List<Sale> sales = IntStream.range(0, 1000).mapToObj(shop -> Sale.in("shop" + shop)).toList();

    List<Sale> saved = template.insertAll(sales).collectList().block();

    assertThat(saved).map(Sale::id).doesNotContainNull().doesNotHaveDuplicates();
    assertThat(saved).map(Sale::shop).hasSameElementsAs(sales.stream().map(Sale::shop).toList());
  }
}
