package io.idgen.springdata;

import org.springframework.beans.factory.BeanFactory;
import org.springframework.data.relational.core.mapping.RelationalMappingContext;
import org.springframework.data.relational.core.mapping.event.BeforeConvertCallback;

/**
 * Fills generated fields for Spring Data JDBC, which has by now chosen between insert and update.
 */
final class JdbcCallback extends Aggregates implements BeforeConvertCallback<Object> {

  JdbcCallback(BeanFactory beans) {
    super(beans, RelationalMappingContext.class);
  }

  @Override
  public Object onBeforeConvert(Object entity) {
    return fill(entity);
  }
}
