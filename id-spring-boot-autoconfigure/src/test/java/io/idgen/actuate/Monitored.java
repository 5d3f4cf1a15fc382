package io.idgen.actuate;

import static org.assertj.core.api.InstanceOfAssertFactories.MAP;

import io.micrometer.core.instrument.MeterRegistry;
import org.assertj.core.api.Assertions;
import org.assertj.core.api.MapAssert;
import org.springframework.boot.actuate.autoconfigure.metrics.CompositeMeterRegistryAutoConfiguration;
import org.springframework.boot.actuate.autoconfigure.metrics.MetricsAutoConfiguration;
import org.springframework.boot.actuate.autoconfigure.metrics.export.simple.SimpleMetricsExportAutoConfiguration;
import org.springframework.boot.actuate.autoconfigure.metrics.redis.LettuceMetricsAutoConfiguration;
import org.springframework.boot.actuate.health.Health;
import org.springframework.boot.actuate.health.HealthIndicator;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.ApplicationContext;

/** What an operator sees of one running application. */
record Monitored(ApplicationContext context) {

  static final AutoConfigurations METRICS =
      AutoConfigurations.of(
          MetricsAutoConfiguration.class,
          CompositeMeterRegistryAutoConfiguration.class,
          SimpleMetricsExportAutoConfiguration.class,
          LettuceMetricsAutoConfiguration.class);

  static ApplicationContextRunner withActuator(ApplicationContextRunner app) {
    return app.withPropertyValues("management.endpoints.web.exposure.include=idgen")
        .withConfiguration(METRICS);
  }

  Health health() {
    return context.getBean("idgenHealthIndicator", HealthIndicator.class).health();
  }

  MapAssert<Object, Object> assertHealthOf(String generator) {
    return Assertions.assertThat(health().getDetails().get(generator)).asInstanceOf(MAP);
  }

  IdgenEndpoint endpoint() {
    return context.getBean(IdgenEndpoint.class);
  }

  MapAssert<Object, Object> assertListingOf(String generator) {
    return Assertions.assertThat(endpoint().generators())
        .extractingByKey("generators", MAP)
        .extractingByKey(generator, MAP);
  }

  double meter(String name, String generator) {
    MeterRegistry registry = context.getBean(MeterRegistry.class);
    return registry
        .get(name)
        .tag("generator", generator)
        .meter()
        .measure()
        .iterator()
        .next()
        .getValue();
  }
}
