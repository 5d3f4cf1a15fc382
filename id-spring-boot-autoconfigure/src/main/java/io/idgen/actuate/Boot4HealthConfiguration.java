package io.idgen.actuate;

import io.idgen.IdGenerators;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.health.autoconfigure.contributor.ConditionalOnEnabledHealthIndicator;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The health indicator on Boot 4, which has the same types in other packages. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnClass(HealthIndicator.class)
final class Boot4HealthConfiguration {

  @Bean
  @ConditionalOnEnabledHealthIndicator("idgen")
  @ConditionalOnMissingBean(name = "idgenHealthIndicator")
  HealthIndicator idgenHealthIndicator(IdGenerators generators) {
    return () -> {
      Report report = Report.of(generators);
      return Health.status(report.status()).withDetails(report.byGenerator()).build();
    };
  }
}
