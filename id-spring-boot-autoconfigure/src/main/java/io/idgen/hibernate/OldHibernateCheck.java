package io.idgen.hibernate;

import io.idgen.IdSetupException;
import org.hibernate.Version;
import org.hibernate.boot.spi.InFlightMetadataCollector;
import org.hibernate.boot.spi.MetadataContributor;
import org.hibernate.mapping.PersistentClass;
import org.hibernate.service.ServiceRegistry;
import org.jboss.jandex.IndexView;

/**
 * Refuses {@link GeneratedId} before Hibernate 5 ignores it, or Hibernate 6.1 fails to load its
 * generator. Public only because Hibernate loads it as a service.
 */
@SuppressWarnings("removal") // Hibernate 7 has no such service, and so never loads this class.
public final class OldHibernateCheck implements MetadataContributor {

  public OldHibernateCheck() {}

  @Override
  public void contribute(InFlightMetadataCollector mappings, IndexView unused) {
    if (!JpaFields.IS_OLD_HIBERNATE) {
      return;
    }
    ServiceRegistry services = mappings.getBootstrapContext().getServiceRegistry();
    for (PersistentClass entity : mappings.getEntityBindings()) {
      if (JpaFields.isAnnotated(services, entity.getMappedClass())) {
        throw new IdSetupException(
            "%s has @GeneratedId, which needs Hibernate 6.2 or later, but this is %s."
                .formatted(entity.getClassName(), Version.getVersionString()),
            "Use Spring Boot 3.1 or later, or remove the annotation and set the field from an"
                + " injected IdGenerator.");
      }
    }
  }
}
