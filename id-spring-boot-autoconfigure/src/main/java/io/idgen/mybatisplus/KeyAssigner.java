package io.idgen.mybatisplus;

import com.baomidou.mybatisplus.core.MybatisPlusVersion;
import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import com.baomidou.mybatisplus.core.metadata.TableInfo;
import com.baomidou.mybatisplus.core.metadata.TableInfoHelper;
import io.idgen.IdGenerator;
import io.idgen.IdGenerators;
import io.idgen.IdSetupException;
import io.idgen.autoconfigure.LazyBean;
import io.idgen.fields.FieldFiller;
import io.idgen.fields.GeneratedField;
import io.idgen.fields.ValueSource;
import io.idgen.fields.ValueSources;
import io.idgen.mybatis.EntityFields;
import java.lang.module.ModuleDescriptor.Version;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;

/**
 * Gives entities their keys, each in its own type. It looks beans up at their first use, because a
 * generator may wait for a migration that itself needs a session factory.
 */
final class KeyAssigner implements IdentifierGenerator, SmartInitializingSingleton {

  /** Older versions throw when they are asked to set a primitive key. */
  private static final boolean SETS_PRIMITIVES = isAtLeast("3.5.3.1");

  private final Map<Class<?>, ValueSource> sources = new ConcurrentHashMap<>();
  private final BeanFactory beans;
  private final LazyBean<IdGenerator> standard;
  private final LazyBean<IdGenerators> named;
  private final FieldFiller annotated;
  private volatile @Nullable Supplier<UUID> uuids;

  KeyAssigner(BeanFactory beans) {
    this.beans = beans;
    standard = new LazyBean<>(beans, IdGenerator.class);
    named = new LazyBean<>(beans, IdGenerators.class);
    annotated = new FieldFiller(beans, new EntityFields(List.of(new TableKeys())));
  }

  /** Looks everything up, since a context that is closing refuses to. */
  @Override
  public void afterSingletonsInstantiated() {
    List<Object> unused = List.of(standard.get(), named.get(), uuids());
  }

  /** A primitive key that was never set is 0. Only {@link #nextId} can see whether it is one. */
  @Override
  public boolean assignId(@Nullable Object key) {
    return IdentifierGenerator.super.assignId(key) || (SETS_PRIMITIVES && isZero(key));
  }

  @Override
  public Number nextId(@Nullable Object entity) {
    TableInfo table = tableOf(entity);
    if (entity == null || table == null) {
      return standard.get().nextId();
    }
    GeneratedField key = annotatedKey(table, entity);
    if (key != null && key.isUnset(entity)) {
      return asNumber(annotated.next(key, entity));
    }
    // A boxed 0 was set on purpose. An int cannot hold an ID, so its 0 is left to the database.
    if (SETS_PRIMITIVES
        && table.getKeyType() != long.class
        && table.getPropertyValue(entity, table.getKeyProperty()) instanceof Number preset
        && isZero(preset)) {
      return preset;
    }
    return asNumber(key != null ? annotated.next(key, entity) : sourceOf(table).next(null));
  }

  /** Serves {@code IdWorker}: always a new number, whatever key the object has or holds. */
  long newNumber(@Nullable Object entity) {
    TableInfo table = tableOf(entity);
    if (entity != null && table != null) {
      for (GeneratedField field : annotated.fieldsOf(entity.getClass())) {
        if (field.name().equals(table.getKeyProperty())) {
          return named.get().get(field.generator()).nextId();
        }
      }
    }
    return standard.get().nextId();
  }

  @Override
  public String nextUUID(@Nullable Object entity) {
    UUID uuid = uuids().get();
    HexFormat hex = HexFormat.of();
    return hex.toHexDigits(uuid.getMostSignificantBits())
        + hex.toHexDigits(uuid.getLeastSignificantBits());
  }

  /**
   * Returns the key if it has {@link IdFrom}. An interceptor has usually filled all such fields by
   * now, but a session factory that is not a bean has none.
   */
  private @Nullable GeneratedField annotatedKey(TableInfo table, Object entity) {
    GeneratedField key = null;
    for (GeneratedField field : annotated.fieldsOf(entity.getClass())) {
      if (field.name().equals(table.getKeyProperty())) {
        key = field;
      } else if (field.isUnset(entity)) {
        throw new IdSetupException(
            field + " has @IdFrom, but was not filled before its key was asked for.",
            "Insert it through a SqlSessionFactory that is a bean.");
      }
    }
    return key;
  }

  /** Not computed inside the map: finding a generator can create beans, which may insert rows. */
  private ValueSource sourceOf(TableInfo table) {
    ValueSource source = sources.get(table.getEntityType());
    if (source == null) {
      String field = table.getEntityType().getName() + "." + table.getKeyProperty();
      source = ValueSource.of(standard.get(), field, table.getKeyType());
      sources.put(table.getEntityType(), source);
    }
    return source;
  }

  private Supplier<UUID> uuids() {
    Supplier<UUID> found = uuids;
    if (found == null) {
      found = ValueSources.assignedUuids(beans);
      uuids = found;
    }
    return found;
  }

  private static @Nullable TableInfo tableOf(@Nullable Object entity) {
    TableInfo table = entity == null ? null : TableInfoHelper.getTableInfo(entity.getClass());
    return table != null && table.havePK() ? table : null;
  }

  private static Number asNumber(Object id) {
    return id instanceof Number number ? number : new TextKey(id.toString());
  }

  private static boolean isZero(@Nullable Object key) {
    return (key instanceof Long || key instanceof Integer) && ((Number) key).longValue() == 0;
  }

  /** A jar that was repackaged has lost its version, and is taken for a recent one. */
  private static boolean isAtLeast(String oldest) {
    String version = MybatisPlusVersion.getVersion();
    return version == null || Version.parse(version).compareTo(Version.parse(oldest)) >= 0;
  }
}
