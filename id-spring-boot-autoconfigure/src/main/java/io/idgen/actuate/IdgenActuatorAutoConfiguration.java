package io.idgen.actuate;

import io.idgen.IdGenerators;
import io.idgen.autoconfigure.ConditionalOnIdgen;
import io.idgen.report.StartupReport;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.actuate.autoconfigure.endpoint.condition.ConditionalOnAvailableEndpoint;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** Shows the generators through whichever of Actuator and Micrometer the application has. */
@AutoConfiguration
@ConditionalOnIdgen
@Import({Boot3HealthConfiguration.class, Boot4HealthConfiguration.class})
public final class IdgenActuatorAutoConfiguration {

  IdgenActuatorAutoConfiguration() {}

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(MeterRegistry.class)
  static final class Meters {

    /**
     * Not a {@code MeterBinder} bean: a registry asks for those as it is created, while the
     * generators need a store's client, whose own metrics need the registry.
     */
    @Bean
    SmartInitializingSingleton idgenMeters(
        IdGenerators generators, ObjectProvider<MeterRegistry> registry) {
      return () -> registry.ifUnique(found -> GeneratorMeters.bind(generators, found));
    }
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(ConditionalOnAvailableEndpoint.class)
  static final class Endpoints {

    @Bean
    @ConditionalOnAvailableEndpoint
    IdgenEndpoint idgenEndpoint(IdGenerators generators, StartupReport startup) {
      return new IdgenEndpoint(generators, startup);
    }
  }
}
