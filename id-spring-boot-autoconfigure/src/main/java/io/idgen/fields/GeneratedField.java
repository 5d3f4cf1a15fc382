package io.idgen.fields;

import io.idgen.IdSetupException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.math.BigInteger;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;

/** A field of one entity class that asks for a generator. */
public final class GeneratedField {

  /** The types whose text is the same for equal values, in every process. Enums are too. */
  private static final Set<Class<?>> KEY_TYPES =
      Set.of(
          String.class,
          Long.class,
          Integer.class,
          Short.class,
          Byte.class,
          BigInteger.class,
          UUID.class);

  private final String label;
  private final Property property;
  private final String generator;
  private final @Nullable Property key;

  /**
   * What counts as no value beside null: the empty string or a primitive 0, if the type has one.
   */
  private final @Nullable Object blank;

  GeneratedField(Class<?> entity, Property property, String generator, String keyField) {
    this.label = entity.getName() + "." + property.name();
    this.property = property;
    this.generator = generator;
    this.key = keyField.isEmpty() ? null : findKey(entity, keyField);
    this.blank =
        type().isPrimitive()
            ? Array.get(Array.newInstance(type(), 1), 0)
            : type().isAssignableFrom(String.class) ? "" : null;
  }

  /**
   * Describes a field whose annotation stands elsewhere, such as on its class.
   *
   * @param keyField the name of the field that holds a serial's key, or the empty string
   */
  public static GeneratedField of(Class<?> entity, Field field, String generator, String keyField) {
    return new GeneratedField(
        entity, Property.of(entity, field), generator.strip(), keyField.strip());
  }

  /** Returns the {@link #name} that an annotated field or getter has. */
  public static String nameOf(Member member) {
    return Property.nameOf(member);
  }

  public String name() {
    return property.name();
  }

  public @Nullable Object get(Object entity) {
    return property.reader().apply(entity);
  }

  /** Tells whether it still needs a value: it is null, the empty string, or a primitive 0. */
  public boolean isUnset(Object entity) {
    return !isValue(get(entity));
  }

  /** Tells whether this content of the field is a value to keep. */
  public boolean isValue(@Nullable Object content) {
    return content != null && (blank == null || !blank.equals(content));
  }

  void set(Object entity, Object value) {
    property.writer().accept(entity, value);
  }

  Class<?> type() {
    return property.type();
  }

  /** Returns the name of its generator. */
  public String generator() {
    return generator;
  }

  boolean hasKey() {
    return key != null;
  }

  /** Returns the serial's key for this entity, or null if the annotation names none. */
  @Nullable String keyOf(Object entity) {
    if (key == null) {
      return null;
    }
    Object value = key.reader().apply(entity);
    if (value == null || "".equals(value)) {
      // Spring Data would swallow an IllegalArgumentException that starts with the entity's name.
      throw new IllegalStateException(
          "%s counts for each %s, but that field is %s. Set it before the insert."
              .formatted(label, key.name(), value == null ? "null" : "empty"));
    }
    return value instanceof Enum<?> constant ? constant.name() : value.toString();
  }

  private Property findKey(Class<?> entity, String name) {
    Field field = ReflectionUtils.findField(entity, name);
    if (field == null || name.equals(name())) {
      throw new IdSetupException(
          "%s takes its key from '%s', but the class has no other field of that name."
              .formatted(label, name),
          "Name the Java field that holds the key, not its column.");
    }
    Property found = Property.of(entity, field);
    Class<?> type = ClassUtils.resolvePrimitiveIfNecessary(found.type());
    if (!type.isEnum() && !KEY_TYPES.contains(type)) {
      throw new IdSetupException(
          "%s takes its key from '%s', which is of type %s."
              .formatted(label, name, type.getSimpleName()),
          "Name a field that holds a String, a whole number, an enum or a UUID.");
    }
    return found;
  }

  /** Returns the entity's class and the field's name, for messages. */
  @Override
  public String toString() {
    return label;
  }
}
