package io.idgen.fields;

import io.idgen.IdSetupException;
import java.beans.Introspector;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.util.ReflectionUtils;

/**
 * A value of an entity, reached through its field, or through its getter and setter.
 *
 * @param type as the entity sees it, also where a generic superclass declares it
 */
record Property(
    String name,
    Class<?> type,
    Function<Object, @Nullable Object> reader,
    BiConsumer<Object, Object> writer) {

  /** Returns the name of a field, or of a getter's property. */
  static String nameOf(Member member) {
    return member instanceof Field
        ? member.getName()
        : Introspector.decapitalize(member.getName().replaceFirst("^get", ""));
  }

  /** Takes a field or a getter. */
  static Property of(Class<?> entity, AccessibleObject member) {
    return member instanceof Field field
        ? ofField(entity, field)
        : ofGetter(entity, (Method) member);
  }

  private static Property ofField(Class<?> entity, Field field) {
    if (Modifier.isStatic(field.getModifiers())) {
      throw new IdSetupException(
          "%s.%s is static, so it belongs to no row.".formatted(entity.getName(), field.getName()),
          "Use an instance field.");
    }
    ReflectionUtils.makeAccessible(field);
    return new Property(
        field.getName(),
        ResolvableType.forField(field, entity).resolve(field.getType()),
        target -> ReflectionUtils.getField(field, target),
        (target, value) -> ReflectionUtils.setField(field, target, value));
  }

  private static Property ofGetter(Class<?> entity, Method getter) {
    Field sameName = ReflectionUtils.findField(entity, getter.getName());
    if (sameName != null) {
      return ofField(
          entity, sameName); // A record repeats a component's annotation on its accessor.
    }
    String suffix = getter.getName().replaceFirst("^get", "");
    Method setter = ReflectionUtils.findMethod(entity, "set" + suffix, getter.getReturnType());
    if (setter == null || getter.getParameterCount() > 0) {
      throw new IdSetupException(
          "%s.%s() is annotated, but is not a getter with a setter."
              .formatted(entity.getName(), getter.getName()),
          "Move the annotation to the field or its getter.");
    }
    ReflectionUtils.makeAccessible(getter);
    ReflectionUtils.makeAccessible(setter);
    return new Property(
        nameOf(getter),
        ResolvableType.forMethodReturnType(getter, entity).resolve(getter.getReturnType()),
        target -> ReflectionUtils.invokeMethod(getter, target),
        (target, value) -> ReflectionUtils.invokeMethod(setter, target, value));
  }
}
