package io.idgen.hibernate;

import io.idgen.IdSetupException;
import java.lang.reflect.Member;
import java.util.EnumSet;
import java.util.function.Supplier;
import org.hibernate.engine.config.spi.ConfigurationService;
import org.hibernate.engine.spi.SharedSessionContractImplementor;
import org.hibernate.generator.AnnotationBasedGenerator;
import org.hibernate.generator.BeforeExecutionGenerator;
import org.hibernate.generator.EventType;
import org.hibernate.generator.GeneratorCreationContext;
import org.hibernate.mapping.Property;
import org.jspecify.annotations.Nullable;

/** The generator behind {@link GeneratedId}. Public only because Hibernate creates it. */
@SuppressWarnings("serial") // Hibernate serializes a session factory by its name alone.
public final class HibernateKeyGenerator
    implements BeforeExecutionGenerator, AnnotationBasedGenerator<GeneratedId> {

  @SuppressWarnings("NullAway.Init") // Hibernate calls initialize first.
  private Supplier<Object> keys;

  @Override
  public void initialize(GeneratedId annotation, Member member, GeneratorCreationContext context) {
    // Asked of the mapping, because the member's type may be a variable of a shared superclass.
    Property key = context.getProperty();
    String field = context.getPersistentClass().getEntityName() + "." + key.getName();
    Class<?> type = key.getType().getReturnedClass();
    ConfigurationService configuration =
        context.getServiceRegistry().requireService(ConfigurationService.class);
    if (!(configuration.getSettings().get(JpaKeys.SETTING) instanceof JpaKeys all)) {
      throw new IdSetupException(
          field + " has @GeneratedId, but its EntityManagerFactory does not know the generators.",
          "Leave idgen.enabled on, and declare the factory as a bean of type"
              + " LocalContainerEntityManagerFactoryBean.");
    }
    keys = all.register(annotation.value().strip(), field, type);
  }

  @Override
  public Object generate(
      SharedSessionContractImplementor session,
      Object entity,
      @Nullable Object current,
      EventType event) {
    return keys.get();
  }

  @Override
  public EnumSet<EventType> getEventTypes() {
    return EnumSet.of(EventType.INSERT);
  }
}
