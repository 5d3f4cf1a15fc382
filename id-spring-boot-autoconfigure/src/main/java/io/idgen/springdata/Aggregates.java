package io.idgen.springdata;

import io.idgen.IdSetupException;
import io.idgen.fields.FieldFiller;
import io.idgen.fields.GeneratedField;
import io.idgen.fields.Layer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.data.mapping.PersistentEntity;
import org.springframework.data.mapping.PersistentProperty;
import org.springframework.data.mapping.context.MappingContext;

/**
 * Fills the aggregate roots of one Spring Data module. Each callback extends it, and takes Spring's
 * lowest precedence: auditing must still see a new entity's key as unset, and the application's own
 * callbacks may set a serial's key.
 */
abstract class Aggregates implements SmartInitializingSingleton {

  private final Map<Class<?>, Root> roots = new ConcurrentHashMap<>();
  private final BeanFactory beans;
  private final Class<? extends MappingContext<?, ?>> contextType;
  private final FieldFiller filler;

  /** A generated field, and how to get its entity with a value in it. */
  private record Target(GeneratedField field, BinaryOperator<Object> setter) {}

  /** What is known of one class. */
  private record Root(List<Target> targets, NestedParts parts) {}

  Aggregates(BeanFactory beans, Class<? extends MappingContext<?, ?>> contextType) {
    this.beans = beans;
    this.contextType = contextType;
    this.filler = new FieldFiller(beans, Layer.SPRING_DATA::fieldsOf);
  }

  @Override
  public final void afterSingletonsInstantiated() {
    contexts()
        .flatMap(context -> context.getPersistentEntities().stream())
        .map(PersistentEntity::getType)
        .forEach(type -> {
          filler.check(type);
          rootOf(type);
        });
  }

  /** Tells whether {@link #fill} would draw a value, for which it may wait for a store. */
  final boolean needsValues(Object entity) {
    return rootOf(entity.getClass()).targets().stream()
        .anyMatch(one -> one.field().isUnset(entity));
  }

  /** Returns the entity with its values: itself, or a copy if it is immutable. */
  final Object fill(Object entity) {
    return fill(entity, filler::next);
  }

  /** Does the same with only the values that can be had without blocking. */
  final Object fillWithoutBlocking(Object entity) {
    return fill(entity, (field, current) -> filler.poll(field));
  }

  private Object fill(Object entity, BiFunction<GeneratedField, Object, @Nullable Object> values) {
    Root root = rootOf(entity.getClass());
    root.parts().refuseUnset(entity);
    Object filled = entity;
    for (Target target : root.targets()) {
      Object value = target.field().isUnset(filled) ? values.apply(target.field(), filled) : null;
      if (value != null) {
        filled = target.setter().apply(filled, value);
      }
    }
    return filled;
  }

  /** Not computed inside the map: finding a mapping can create beans, which may save entities. */
  private Root rootOf(Class<?> type) {
    Root root = roots.get(type);
    if (root == null) {
      root = describe(type);
      roots.put(type, root);
    }
    return root;
  }

  /** A class without generated fields is never added to a mapping context, which may index it. */
  private Root describe(Class<?> type) {
    List<GeneratedField> fields = filler.fieldsOf(type);
    Optional<MappingContext<?, ?>> context =
        contexts()
            .filter(candidate -> candidate.hasPersistentEntityFor(type))
            .findFirst()
            .or(() -> fields.isEmpty() ? Optional.empty() : contexts().findFirst());
    PersistentEntity<?, ?> owner =
        context.map(found -> found.getPersistentEntity(type)).orElse(null);
    List<Target> targets = new ArrayList<>();
    for (GeneratedField field : fields) {
      PersistentProperty<?> property =
          owner == null ? null : owner.getPersistentProperty(field.name());
      if (owner == null || property == null) {
        throw new IdSetupException(
            "%s has @GeneratedId, but no %s bean maps it."
                .formatted(field, contextType.getSimpleName()),
            "Annotate a field that is stored, and declare its mapping context as a bean.");
      }
      targets.add(new Target(field, Setters.of(property, owner)));
    }
    return new Root(targets, new NestedParts(filler, context.orElse(null), type));
  }

  private Stream<MappingContext<?, ?>> contexts() {
    return beans.getBeanProvider(contextType).orderedStream().map(context -> context);
  }
}
