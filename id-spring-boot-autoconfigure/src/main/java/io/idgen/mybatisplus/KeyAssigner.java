package io.idgen.mybatisplus;

import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import com.baomidou.mybatisplus.core.metadata.TableInfo;
import com.baomidou.mybatisplus.core.metadata.TableInfoHelper;
import io.idgen.IdGenerator;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives entities their keys, and refuses a key type that would cut an ID short. */
final class KeyAssigner implements IdentifierGenerator {

  private static final Set<Class<?>> WIDE_ENOUGH =
      Set.of(
          Long.class,
          long.class,
          String.class,
          BigInteger.class,
          BigDecimal.class,
          Number.class,
          Serializable.class,
          Object.class);

  private final IdGenerator generator;

  KeyAssigner(IdGenerator generator) {
    this.generator = generator;
  }

  /** A primitive key that was never set is 0. Only {@link #nextId} can see whether it is one. */
  @Override
  public boolean assignId(@Nullable Object key) {
    return IdentifierGenerator.super.assignId(key) || isZero(key);
  }

  /** Takes null from {@code IdWorker.getId()}, and any object from {@code IdWorker.getId(x)}. */
  @Override
  public Number nextId(@Nullable Object entity) {
    TableInfo table = entity == null ? null : TableInfoHelper.getTableInfo(entity.getClass());
    if (table == null || !table.havePK()) {
      return generator.nextId();
    }
    Class<?> type = table.getKeyType();
    if (!type.isPrimitive()
        && table.getPropertyValue(entity, table.getKeyProperty()) instanceof Number preset
        && isZero(preset)) {
      return preset;
    }
    if (!WIDE_ENOUGH.contains(type)) {
      throw new IllegalStateException(
          ("%s.%s is of type %s, which cannot hold a 64-bit ID. Make it Long, long, String or"
                  + " BigInteger.")
              .formatted(
                  table.getEntityType().getName(), table.getKeyProperty(), type.getSimpleName()));
    }
    return generator.nextId();
  }

  private static boolean isZero(@Nullable Object key) {
    return (key instanceof Long || key instanceof Integer) && ((Number) key).longValue() == 0;
  }
}
