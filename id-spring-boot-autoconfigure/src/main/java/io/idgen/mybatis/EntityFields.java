package io.idgen.mybatis;

import io.idgen.IdSetupException;
import io.idgen.fields.GeneratedField;
import io.idgen.fields.Layer;
import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.springframework.core.annotation.MergedAnnotation;
import org.springframework.core.annotation.MergedAnnotations;
import org.springframework.core.annotation.MergedAnnotations.SearchStrategy;
import org.springframework.util.ReflectionUtils;

/** Finds the fields of a class that {@code @IdFrom} fills. Not for applications. */
public final class EntityFields implements Function<Class<?>, List<GeneratedField>> {

  /** Known by name, because the annotation's package depends on this one. */
  private static final String ID_FROM = "io.idgen.mybatisplus.IdFrom";

  private final Iterable<KeyFinder> finders;

  public EntityFields(Iterable<KeyFinder> finders) {
    this.finders = finders;
  }

  /**
   * Returns the annotated fields, and the primary key if the class is annotated.
   *
   * @throws IdSetupException if an annotation would have no effect
   */
  @Override
  public List<GeneratedField> apply(Class<?> entity) {
    List<GeneratedField> fields = new ArrayList<>(Layer.MYBATIS.fieldsOf(entity));
    MergedAnnotation<Annotation> onClass =
        MergedAnnotations.from(entity, SearchStrategy.INHERITED_ANNOTATIONS).get(ID_FROM);
    if (fields.isEmpty() && !onClass.isPresent()) {
      return List.of();
    }
    List<KeyFinder.Key> keys = new ArrayList<>();
    finders.forEach(finder -> keys.addAll(finder.keysOf(entity)));
    if (onClass.isPresent()) {
      GeneratedField key = keyOf(entity, keys, onClass);
      fields.removeIf(field -> field.name().equals(key.name()));
      fields.add(0, key);
    }
    for (GeneratedField field : fields) {
      if (keys.contains(new KeyFinder.Key(field.name(), true))) {
        throw new IdSetupException(
            field + " is a key that the database generates, so its @IdFrom has no effect.",
            "Give the key the type ASSIGN_ID (in MyBatis-Flex, None), or remove @IdFrom.");
      }
    }
    return List.copyOf(fields);
  }

  private static GeneratedField keyOf(
      Class<?> entity, List<KeyFinder.Key> keys, MergedAnnotation<Annotation> annotation) {
    if (keys.size() != 1) {
      throw new IdSetupException(
          "%s has @IdFrom on the class, but no single primary key is known for it."
              .formatted(entity.getName()),
          "Move @IdFrom to the field that it should fill.");
    }
    Field field = Objects.requireNonNull(ReflectionUtils.findField(entity, keys.get(0).field()));
    return GeneratedField.of(
        entity, field, annotation.getString("value"), annotation.getString("key"));
  }
}
