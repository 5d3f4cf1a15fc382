package io.idgen.springdata;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.data.mapping.PersistentEntity;
import org.springframework.data.mapping.PersistentProperty;
import org.springframework.data.mapping.PersistentPropertyAccessor;
import org.springframework.util.ReflectionUtils;

/** Sets a property of an entity that may be immutable. */
final class Setters {

  private Setters() {}

  /** Returns a function from an entity and a value to that entity, or to its copy. */
  static BinaryOperator<Object> of(PersistentProperty<?> property, PersistentEntity<?, ?> owner) {
    if (owner.getType().isRecord() && property.getWither() == null) {
      return ofComponent(owner.getType(), property.getName());
    }
    return (entity, value) -> {
      PersistentPropertyAccessor<Object> accessor = owner.getPropertyAccessor(entity);
      accessor.setProperty(property, value);
      return accessor.getBean();
    };
  }

  /** Spring Data's own copy of a record is slower, and knows only the components that it stores. */
  private static BinaryOperator<Object> ofComponent(Class<?> type, String name) {
    List<Field> fields =
        Arrays.stream(type.getRecordComponents())
            .map(part -> Objects.requireNonNull(ReflectionUtils.findField(type, part.getName())))
            .toList();
    fields.forEach(ReflectionUtils::makeAccessible);
    int index = fields.stream().map(Field::getName).toList().indexOf(name);
    Constructor<?> canonical = constructor(type, fields);
    return (entity, value) -> {
      @Nullable Object[] parts = new Object[fields.size()];
      Arrays.setAll(
          parts, i -> i == index ? value : ReflectionUtils.getField(fields.get(i), entity));
      try {
        return canonical.newInstance(parts);
      } catch (ReflectiveOperationException e) {
        ReflectionUtils.handleReflectionException(e);
        throw new IllegalStateException(e);
      }
    };
  }

  private static Constructor<?> constructor(Class<?> type, List<Field> fields) {
    try {
      return ReflectionUtils.accessibleConstructor(
          type, fields.stream().map(Field::getType).toArray(Class<?>[]::new));
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException("Every record has a canonical constructor", e);
    }
  }
}
