package io.idgen.springdata;

import org.reactivestreams.Publisher;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.data.mongodb.core.mapping.MongoMappingContext;
import org.springframework.data.mongodb.core.mapping.event.ReactiveBeforeConvertCallback;

/** Fills generated fields for reactive Spring Data MongoDB. */
final class ReactiveMongoCallback extends ReactiveAggregates
    implements ReactiveBeforeConvertCallback<Object> {

  ReactiveMongoCallback(BeanFactory beans) {
    super(beans, MongoMappingContext.class);
  }

  @Override
  public Publisher<Object> onBeforeConvert(Object entity, String collection) {
    return fillLater(entity);
  }
}
