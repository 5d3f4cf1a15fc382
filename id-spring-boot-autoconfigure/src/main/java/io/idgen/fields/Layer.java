package io.idgen.fields;

import io.idgen.IdSetupException;
import java.lang.annotation.Annotation;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.AnnotationUtils;
import org.springframework.util.ReflectionUtils;

/**
 * A persistence layer and the annotation that it serves. The annotations are known by name, since
 * each lives in the package of its integration.
 */
public enum Layer {
  MYBATIS("MyBatis", "io.idgen.mybatisplus.IdFrom"),
  JPA("JPA", "io.idgen.hibernate.GeneratedId"),
  SPRING_DATA("Spring Data", "io.idgen.springdata.GeneratedId");

  private final String title;
  private final String annotation;

  Layer(String title, String annotation) {
    this.title = title;
    this.annotation = annotation;
  }

  /**
   * Returns the fields and getters, inherited ones too, that have this layer's annotation. Those
   * with a serial's key come last, since that key may itself be generated.
   *
   * @throws IdSetupException if one has the annotation of another layer alone, or cannot be filled
   */
  public List<GeneratedField> fieldsOf(Class<?> entity) {
    List<AccessibleObject> members = annotatedMembers(entity);
    Map<String, GeneratedField> fields = new LinkedHashMap<>();
    for (AccessibleObject member : members) {
      Annotation own = annotationOn(member);
      if (own != null) {
        Property property = Property.of(entity, member);
        fields.putIfAbsent(
            property.name(),
            new GeneratedField(entity, property, text(own, "value"), text(own, "key")));
      }
    }
    for (AccessibleObject member : members) {
      String name = Property.of(entity, member).name();
      if (!fields.containsKey(name)) {
        throw foreign(entity.getName() + "." + name, member);
      }
    }
    if (entity.isRecord() && this != SPRING_DATA && !fields.isEmpty()) {
      throw new IdSetupException(
          "%s is a record, so %s cannot fill %s."
              .formatted(entity.getName(), title, fields.keySet()),
          "Make it a class, or take the values from an injected generator.");
    }
    if (fields.isEmpty() && annotationOn(entity) == null && isAnnotated(entity)) {
      throw foreign(entity.getName(), entity);
    }
    return fields.values().stream().sorted(Comparator.comparing(GeneratedField::hasKey)).toList();
  }

  /** Tells whether a field or getter has this layer's annotation, and checks nothing else. */
  public boolean isUsedBy(Class<?> entity) {
    return annotatedMembers(entity).stream().anyMatch(member -> annotationOn(member) != null);
  }

  private static List<AccessibleObject> annotatedMembers(Class<?> entity) {
    List<AccessibleObject> members = new ArrayList<>();
    ReflectionUtils.doWithFields(entity, members::add, Layer::isAnnotated);
    ReflectionUtils.doWithMethods(
        entity, members::add, method -> !method.isBridge() && isAnnotated(method));
    return members;
  }

  private @Nullable Annotation annotationOn(AnnotatedElement element) {
    for (Annotation candidate : element.getAnnotations()) {
      if (candidate.annotationType().getName().equals(annotation)) {
        return candidate;
      }
    }
    return null;
  }

  private static @Nullable Layer annotating(AnnotatedElement element) {
    for (Layer layer : values()) {
      if (layer.annotationOn(element) != null) {
        return layer;
      }
    }
    return null;
  }

  private static boolean isAnnotated(AnnotatedElement element) {
    return annotating(element) != null;
  }

  private static String text(Annotation annotation, String attribute) {
    return Objects.toString(AnnotationUtils.getValue(annotation, attribute), "").strip();
  }

  private IdSetupException foreign(String place, AnnotatedElement element) {
    Layer other = Objects.requireNonNull(annotating(element));
    return new IdSetupException(
        "%s has @%s, which serves %s, but %s maps the class."
            .formatted(place, other.annotation, other.title, title),
        "Annotate the field with @%s. Keep both annotations if both layers map the class."
            .formatted(annotation));
  }
}
