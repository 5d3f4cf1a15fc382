package io.idgen.springdata;

import org.reactivestreams.Publisher;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.data.r2dbc.mapping.event.BeforeConvertCallback;
import org.springframework.data.relational.core.mapping.RelationalMappingContext;
import org.springframework.data.relational.core.sql.SqlIdentifier;

/** Fills generated fields for Spring Data R2DBC. */
final class R2dbcCallback extends ReactiveAggregates implements BeforeConvertCallback<Object> {

  R2dbcCallback(BeanFactory beans) {
    super(beans, RelationalMappingContext.class);
  }

  @Override
  public Publisher<Object> onBeforeConvert(Object entity, SqlIdentifier table) {
    return fillLater(entity);
  }
}
