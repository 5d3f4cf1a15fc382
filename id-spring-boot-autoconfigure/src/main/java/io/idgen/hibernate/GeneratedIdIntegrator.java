package io.idgen.hibernate;

import io.idgen.IdSetupException;
import io.idgen.fields.FieldFiller;
import java.util.HashSet;
import java.util.Set;
import org.hibernate.boot.Metadata;
import org.hibernate.boot.spi.BootstrapContext;
import org.hibernate.boot.spi.MetadataImplementor;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.integrator.spi.Integrator;
import org.hibernate.mapping.Component;
import org.hibernate.mapping.PersistentClass;
import org.hibernate.service.ServiceRegistry;
import org.hibernate.service.spi.SessionFactoryServiceRegistry;

/**
 * Finds {@link GeneratedId} in every session factory, so that it is either served or refused. A
 * factory without the annotation is left as it is. Public only because Hibernate loads it as a
 * service.
 */
public final class GeneratedIdIntegrator implements Integrator {

  public GeneratedIdIntegrator() {}

  @Override
  public void integrate(
      Metadata mappings, BootstrapContext bootstrap, SessionFactoryImplementor factory) {
    if (JpaFields.IS_OLD_HIBERNATE) {
      return;
    }
    ServiceRegistry services = bootstrap.getServiceRegistry();
    Set<Class<?>> served = new HashSet<>();
    FieldFiller filler = null;
    for (PersistentClass entity : mappings.getEntityBindings()) {
      if (JpaFields.isAnnotated(services, entity.getMappedClass())) {
        filler = JpaFields.register(services, entity.getMappedClass());
        served.add(entity.getMappedClass());
      }
    }
    ((MetadataImplementor) mappings)
        .visitRegisteredComponents(component -> refuseUnserved(services, component, served));
    if (filler != null) {
      new OtherFields(filler, factory.getEventEngine()).install();
    }
  }

  /** Hibernate also describes an entity's own key parts as a component, of the declaring class. */
  private static void refuseUnserved(
      ServiceRegistry services, Component component, Set<Class<?>> served) {
    if (!component.isDynamic()
        && component.getComponentClassName() != null
        && JpaFields.isAnnotated(services, component.getComponentClass())
        && served.stream().noneMatch(component.getComponentClass()::isAssignableFrom)) {
      throw new IdSetupException(
          "%s has @GeneratedId, but is not an entity.".formatted(component.getComponentClassName()),
          "Move the annotation to a field of the entity. For a composite key, use @IdClass.");
    }
  }

  /** Hibernate 5 calls this form. {@link OldHibernateCheck} has done all there is to do. */
  @Override
  @SuppressWarnings({"deprecation", "removal"})
  public void integrate(
      Metadata mappings,
      SessionFactoryImplementor factory,
      SessionFactoryServiceRegistry services) {}

  @Override
  public void disintegrate(
      SessionFactoryImplementor factory, SessionFactoryServiceRegistry services) {}
}
