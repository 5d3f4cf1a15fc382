package io.idgen.springdata;

import org.springframework.beans.factory.BeanFactory;
import org.springframework.data.mongodb.core.mapping.MongoMappingContext;
import org.springframework.data.mongodb.core.mapping.event.BeforeConvertCallback;

/** Fills generated fields for Spring Data MongoDB. */
final class MongoCallback extends Aggregates implements BeforeConvertCallback<Object> {

  MongoCallback(BeanFactory beans) {
    super(beans, MongoMappingContext.class);
  }

  @Override
  public Object onBeforeConvert(Object entity, String collection) {
    return fill(entity);
  }
}
