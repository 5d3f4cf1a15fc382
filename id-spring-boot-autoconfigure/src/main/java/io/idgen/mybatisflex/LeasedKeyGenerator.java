package io.idgen.mybatisflex;

import com.mybatisflex.core.keygen.IKeyGenerator;
import com.mybatisflex.core.table.IdInfo;
import com.mybatisflex.core.table.TableInfoFactory;
import io.idgen.IdGenerator;
import io.idgen.fields.ValueSource;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Gives a key in the type of its field. MyBatis-Flex itself would cut an ID to fit an int. */
final class LeasedKeyGenerator implements IKeyGenerator {

  private record Column(Class<?> entity, String name) {}

  private final Map<Column, ValueSource> sources = new ConcurrentHashMap<>();
  private final Supplier<IdGenerator> generator;

  LeasedKeyGenerator(Supplier<IdGenerator> generator) {
    this.generator = generator;
  }

  @Override
  public Object generate(Object entity, String keyColumn) {
    IdGenerator ids = generator.get();
    if (entity instanceof Map) {
      return ids.nextId(); // A Row, which has no typed fields.
    }
    return sources
        .computeIfAbsent(new Column(entity.getClass(), keyColumn), column -> fit(ids, column))
        .next(null);
  }

  private static ValueSource fit(IdGenerator ids, Column column) {
    String entity = column.entity().getName();
    for (IdInfo key : TableInfoFactory.ofEntityClass(column.entity()).getPrimaryKeyList()) {
      if (key.getColumn().equals(column.name())) {
        return ValueSource.of(ids, entity + "." + key.getProperty(), key.getPropertyType());
      }
    }
    return ValueSource.of(ids, entity, Long.class);
  }
}
