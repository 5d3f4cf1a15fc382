package io.idgen.springdata;

import org.springframework.beans.factory.BeanFactory;
import org.springframework.data.mapping.context.MappingContext;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Fills aggregate roots without blocking an event loop. */
abstract class ReactiveAggregates extends Aggregates {

  ReactiveAggregates(BeanFactory beans, Class<? extends MappingContext<?, ?>> contextType) {
    super(beans, contextType);
  }

  /** Any generator may wait for its store, so values are drawn on a thread that may block. */
  final Mono<Object> fillLater(Object entity) {
    Mono<Object> filled = Mono.fromSupplier(() -> fill(entity));
    return needsValues(entity) ? filled.subscribeOn(Schedulers.boundedElastic()) : filled;
  }
}
