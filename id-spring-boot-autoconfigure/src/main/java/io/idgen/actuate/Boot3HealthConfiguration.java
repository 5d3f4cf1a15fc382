package io.idgen.actuate;

import io.idgen.IdGenerators;
import org.springframework.boot.actuate.autoconfigure.health.ConditionalOnEnabledHealthIndicator;
import org.springframework.boot.actuate.health.Health;
import org.springframework.boot.actuate.health.HealthIndicator;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The health indicator on Boot 2.7 and 3. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnClass({HealthIndicator.class, ConditionalOnEnabledHealthIndicator.class})
final class Boot3HealthConfiguration {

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
