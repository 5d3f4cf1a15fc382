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

  /** Any generator may wait for its store, so values not at hand are drawn on another thread. */
  final Mono<Object> fillLater(Object entity) {
    return Mono.fromSupplier(() -> fillWithoutBlocking(entity))
        .flatMap(begun ->
            needsValues(begun)
                ? Mono.fromSupplier(() -> fill(begun)).subscribeOn(Schedulers.boundedElastic())
                : Mono.just(begun));
  }
}
