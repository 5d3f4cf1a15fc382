package io.idgen.hibernate;

import io.idgen.fields.FieldFiller;
import io.idgen.fields.GeneratedField;
import java.lang.reflect.Member;
import java.util.EnumSet;
import java.util.Objects;
import org.hibernate.engine.spi.SharedSessionContractImplementor;
import org.hibernate.generator.AnnotationBasedGenerator;
import org.hibernate.generator.BeforeExecutionGenerator;
import org.hibernate.generator.EventType;
import org.hibernate.generator.EventTypeSets;
import org.hibernate.generator.GeneratorCreationContext;
import org.jspecify.annotations.Nullable;

/**
 * Generates a key, or one part of a composite key, for {@link GeneratedId}. Public only because
 * Hibernate creates it.
 */
@SuppressWarnings({
  "serial", // Hibernate serializes a session factory by its name alone.
  "NullAway.Init" // Hibernate calls initialize first.
})
public final class HibernateKeyGenerator
    implements BeforeExecutionGenerator, AnnotationBasedGenerator<GeneratedId> {

  private FieldFiller filler;
  private String name;

  /** Relies on the member alone: the context names no property for a part of a composite key. */
  @Override
  public void initialize(GeneratedId annotation, Member member, GeneratorCreationContext context) {
    name = GeneratedField.nameOf(member);
    filler = JpaFields.fillerFor(context.getServiceRegistry(), member.getDeclaringClass());
  }

  @Override
  public Object generate(
      SharedSessionContractImplementor session,
      Object entity,
      @Nullable Object current,
      EventType event) {
    for (GeneratedField field : filler.fieldsOf(entity.getClass())) {
      if (field.name().equals(name)) {
        Object content = field.get(entity);
        return field.isValue(content)
            ? Objects.requireNonNull(content)
            : filler.next(field, entity);
      }
    }
    throw new IllegalStateException(entity.getClass().getName() + " lacks the field " + name);
  }

  @Override
  public boolean allowAssignedIdentifiers() {
    return true;
  }

  @Override
  public EnumSet<EventType> getEventTypes() {
    return EventTypeSets.INSERT_ONLY;
  }
}
