package io.idgen.fields;

import io.idgen.IdSetupException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.BeanFactory;

/**
 * Fills the generated fields of one layer's entities. A value that is set is kept. Making a filler
 * looks up no bean, and any number of threads may call it at once.
 */
public final class FieldFiller {

  private final Map<Class<?>, List<GeneratedField>> fields = new ConcurrentHashMap<>();
  private final Function<Class<?>, List<GeneratedField>> finder;
  private final ValueSources sources;

  /**
   * Makes a filler.
   *
   * @param finder asked once for each class; {@link Layer#fieldsOf}, or a function that adds to it
   */
  public FieldFiller(BeanFactory beans, Function<Class<?>, List<GeneratedField>> finder) {
    this.finder = finder;
    this.sources = new ValueSources(beans);
  }

  /** Returns the generated fields of a class, without looking up their generators. */
  public List<GeneratedField> fieldsOf(Class<?> entity) {
    List<GeneratedField> found = fields.get(entity);
    return found != null ? found : fields.computeIfAbsent(entity, finder);
  }

  /**
   * Looks up the generators of a class. Call it when start-up ends: that makes a mistake stop the
   * start, and a context that is closing refuses look-ups.
   *
   * @throws IdSetupException if a generator is not known, or a field cannot hold its values
   */
  public void check(Class<?> entity) {
    fieldsOf(entity).forEach(sources::of);
  }

  /** Returns a new value for a field of this entity, for a layer that sets the field itself. */
  public Object next(GeneratedField field, Object entity) {
    return sources.of(field).next(field.keyOf(entity));
  }

  /** Returns a new value for a field if one is at hand, and null if getting it could block. */
  public @Nullable Object poll(GeneratedField field) {
    return sources.poll(field);
  }

  /** Fills one entity in place. */
  public void fill(Object entity) {
    for (GeneratedField field : fieldsOf(entity.getClass())) {
      if (field.isUnset(entity)) {
        field.set(entity, next(field, entity));
      }
    }
  }

  /**
   * Fills entities in place, with one batch for each class, field and key. Within a batch, the
   * values ascend in the entities' order. Nulls and objects without generated fields are skipped.
   */
  public void fillAll(Collection<? extends @Nullable Object> entities) {
    Map<Class<?>, List<Object>> byClass = new LinkedHashMap<>();
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>(entities.size()));
    for (Object entity : entities) {
      if (entity != null && !fieldsOf(entity.getClass()).isEmpty() && seen.add(entity)) {
        byClass.computeIfAbsent(entity.getClass(), type -> new ArrayList<>()).add(entity);
      }
    }
    byClass.forEach((type, alike) -> fieldsOf(type).forEach(field -> fill(field, alike)));
  }

  /** Takes the keys in sorted order, so that two batches lock gapless counters in one order. */
  private void fill(GeneratedField field, List<Object> entities) {
    Map<@Nullable String, List<Object>> byKey =
        new TreeMap<>(Comparator.nullsFirst(Comparator.<String>naturalOrder()));
    for (Object entity : entities) {
      if (field.isUnset(entity)) {
        byKey.computeIfAbsent(field.keyOf(entity), key -> new ArrayList<>()).add(entity);
      }
    }
    byKey.forEach((key, unset) -> {
      List<?> values = sources.of(field).next(key, unset.size());
      for (int i = 0; i < unset.size(); i++) {
        field.set(unset.get(i), values.get(i));
      }
    });
  }
}
