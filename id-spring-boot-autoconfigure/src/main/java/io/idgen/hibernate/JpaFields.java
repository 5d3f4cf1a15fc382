package io.idgen.hibernate;

import io.idgen.IdSetupException;
import io.idgen.fields.FieldFiller;
import io.idgen.fields.Layer;
import io.idgen.report.Coverage;
import io.idgen.report.Integration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.hibernate.Version;
import org.hibernate.engine.config.spi.ConfigurationService;
import org.hibernate.service.ServiceRegistry;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.orm.jpa.AbstractEntityManagerFactoryBean;
import org.springframework.util.ClassUtils;

/**
 * Reaches Hibernate as a setting of each entity manager factory, hand-built ones included. The
 * generators are looked up only later, since their store may wait for the tables that the factory
 * creates.
 */
final class JpaFields implements BeanPostProcessor, SmartInitializingSingleton, Integration {

  /** Whether Hibernate predates 6.2, which brought the generators that the annotation needs. */
  static final boolean IS_OLD_HIBERNATE =
      !ClassUtils.isPresent("org.hibernate.generator.Generator", Version.class.getClassLoader());

  private static final String SETTING = JpaFields.class.getName();

  private final Set<Class<?>> annotated = ConcurrentHashMap.newKeySet();
  private final FieldFiller filler;

  JpaFields(BeanFactory beans) {
    filler = new FieldFiller(beans, Layer.JPA::fieldsOf);
  }

  /** Returns null where the starter is off, or the factory is not a bean. */
  private static @Nullable JpaFields find(ServiceRegistry services) {
    ConfigurationService configuration = services.getService(ConfigurationService.class);
    return configuration != null
            && configuration.getSettings().get(SETTING) instanceof JpaFields fields
        ? fields
        : null;
  }

  /**
   * Tells whether a mapped class has {@link GeneratedId}. Where the starter is on, it also refuses
   * the annotations of other layers.
   */
  static boolean isAnnotated(ServiceRegistry services, @Nullable Class<?> type) {
    if (type == null) {
      return false;
    }
    JpaFields fields = find(services);
    return fields == null ? Layer.JPA.isUsedBy(type) : !fields.filler.fieldsOf(type).isEmpty();
  }

  /** Returns the filler for an annotated class, which is checked when start-up ends. */
  static FieldFiller register(ServiceRegistry services, Class<?> type) {
    JpaFields fields = require(services, type);
    fields.annotated.add(type);
    return fields.filler;
  }

  /** Returns the filler, and leaves the check to {@link #register}, which sees the subclasses. */
  static FieldFiller fillerFor(ServiceRegistry services, Class<?> type) {
    return require(services, type).filler;
  }

  private static JpaFields require(ServiceRegistry services, Class<?> type) {
    JpaFields fields = find(services);
    if (fields == null) {
      throw new IdSetupException(
          type.getName()
              + " has @GeneratedId, but its EntityManagerFactory does not know the generators.",
          "Leave idgen.enabled on, and declare the factory as a bean of type"
              + " LocalContainerEntityManagerFactoryBean.");
    }
    return fields;
  }

  @Override
  public Object postProcessBeforeInitialization(Object bean, String beanName) {
    if (bean instanceof AbstractEntityManagerFactoryBean factory) {
      factory.getJpaPropertyMap().put(SETTING, this);
    }
    return bean;
  }

  @Override
  public void afterSingletonsInstantiated() {
    annotated.forEach(filler::check);
  }

  @Override
  public List<Coverage> coverage() {
    String library = "Hibernate " + Version.getVersionString();
    return List.of(
        IS_OLD_HIBERNATE
            ? Coverage.notLeased(
                library, "@GeneratedId needs 6.2 or later; set keys from an injected IdGenerator")
            : Coverage.leased(library, "fields with @GeneratedId"));
  }
}
