package io.idgen.springdata;

import io.idgen.fields.FieldFiller;
import io.idgen.fields.GeneratedField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.data.mapping.PersistentEntity;
import org.springframework.data.mapping.PersistentProperty;
import org.springframework.data.mapping.context.MappingContext;

/**
 * The entities inside one class of aggregate root. Spring Data has no callback for them, so a field
 * of theirs that waits for a value is an error. Their class alone does not show that, since it may
 * be a root elsewhere and be embedded here with its values set.
 */
final class NestedParts {

  private final FieldFiller filler;
  private final @Nullable MappingContext<?, ?> context;
  private final boolean anyIsAnnotated;

  NestedParts(FieldFiller filler, @Nullable MappingContext<?, ?> context, Class<?> root) {
    this.filler = filler;
    this.context = context;
    this.anyIsAnnotated = hasAnnotatedPart(root, new HashSet<>());
  }

  /**
   * Checks the parts of a root.
   *
   * @throws IllegalStateException if a generated field of a part is not set
   */
  void refuseUnset(Object owner) {
    if (anyIsAnnotated) {
      for (PersistentProperty<?> property : partsOf(owner.getClass())) {
        check(property.getOwner().getPropertyAccessor(owner).getProperty(property), property);
      }
    }
  }

  private void check(@Nullable Object value, PersistentProperty<?> place) {
    if (value instanceof Map<?, ?> map) {
      check(map.values(), place);
    } else if (value instanceof Object[] array) {
      check(Arrays.asList(array), place);
    } else if (value instanceof Iterable<?> parts) {
      parts.forEach(part -> check(part, place));
    } else if (value != null) {
      for (GeneratedField field : filler.fieldsOf(value.getClass())) {
        if (field.isUnset(value)) {
          throw new IllegalStateException(
              ("%s has @GeneratedId, but it is saved inside %s.%s, and only an aggregate root is"
                      + " filled. Set it from an injected generator.")
                  .formatted(field, place.getOwner().getName(), place.getName()));
        }
      }
      refuseUnset(value);
    }
  }

  private boolean hasAnnotatedPart(Class<?> type, Set<Class<?>> seen) {
    return seen.add(type)
        && partsOf(type).stream()
            .map(PersistentProperty::getActualType)
            .anyMatch(part -> !filler.fieldsOf(part).isEmpty() || hasAnnotatedPart(part, seen));
  }

  private List<PersistentProperty<?>> partsOf(Class<?> type) {
    PersistentEntity<?, ?> entity = context == null ? null : context.getPersistentEntity(type);
    List<PersistentProperty<?>> parts = new ArrayList<>();
    if (entity != null) {
      for (PersistentProperty<?> property : entity) {
        if (property.isEntity() && !property.isAssociation()) {
          parts.add(property);
        }
      }
    }
    return parts;
  }
}
