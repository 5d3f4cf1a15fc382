package io.idgen.mybatisplus;

import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import com.baomidou.mybatisplus.core.metadata.TableInfo;
import io.idgen.IdGenerator;
import io.idgen.IdGenerators;
import io.idgen.autoconfigure.EntityKeys;
import java.util.HexFormat;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives entities their keys, each from its own generator and in its own type. */
final class KeyAssigner implements IdentifierGenerator {

  private final Map<Class<?>, TableKey> keys = new ConcurrentHashMap<>();
  private final Map<Class<?>, Supplier<Object>> sources = new ConcurrentHashMap<>();
  private final IdGenerator standard;
  private final Supplier<IdGenerators> named;
  private final Supplier<UUID> uuids;

  /** The named generators come late: they may wait for a migration that itself needs IDs. */
  KeyAssigner(IdGenerator standard, Supplier<IdGenerators> named, Supplier<UUID> uuids) {
    this.standard = standard;
    this.named = named;
    this.uuids = uuids;
  }

  /** A primitive key that was never set is 0. Only {@link #nextId} can see whether it is one. */
  @Override
  public boolean assignId(@Nullable Object key) {
    return IdentifierGenerator.super.assignId(key) || isZero(key);
  }

  @Override
  public Number nextId(@Nullable Object entity) {
    TableKey key = entity == null ? null : keyOf(entity.getClass());
    if (key == null) {
      return standard.nextId();
    }
    TableInfo table = key.table();
    if (!table.getKeyType().isPrimitive()
        && table.getPropertyValue(entity, table.getKeyProperty()) instanceof Number preset
        && isZero(preset)) {
      return preset;
    }
    Object id = sourceOf(key).get();
    return id instanceof String text ? new TextKey(text) : (Number) id;
  }

  /** Serves {@code IdWorker}: always a new number, whatever key the object has or holds. */
  long newNumber(@Nullable Object entity) {
    TableKey key = entity == null ? null : keyOf(entity.getClass());
    String name = key == null ? null : key.generator();
    return (name == null ? standard : named.get().get(name)).nextId();
  }

  @Override
  public String nextUUID(@Nullable Object entity) {
    UUID uuid = uuids.get();
    HexFormat hex = HexFormat.of();
    return hex.toHexDigits(uuid.getMostSignificantBits())
        + hex.toHexDigits(uuid.getLeastSignificantBits());
  }

  /**
   * Checks an entity if it is annotated. The others wait for an insert, since an {@code Integer}
   * key is fine where the application always sets it.
   */
  void check(Class<?> entity) {
    TableKey key = keyOf(entity);
    if (key != null && key.generator() != null) {
      Supplier<Object> unused = sourceOf(key);
    }
  }

  private @Nullable TableKey keyOf(Class<?> entity) {
    return keys.computeIfAbsent(entity, TableKey::of);
  }

  /** Not computed inside the map: finding a generator can create beans, which may insert rows. */
  private Supplier<Object> sourceOf(TableKey key) {
    Supplier<Object> source = sources.get(key.table().getEntityType());
    if (source == null) {
      Class<?> type = key.table().getKeyType();
      String name = key.generator();
      source =
          name == null
              ? EntityKeys.from(standard, key.field(), type)
              : EntityKeys.from(named.get(), name, key.field(), type);
      sources.put(key.table().getEntityType(), source);
    }
    return source;
  }

  private static boolean isZero(@Nullable Object key) {
    return (key instanceof Long || key instanceof Integer) && ((Number) key).longValue() == 0;
  }
}
