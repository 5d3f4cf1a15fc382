package io.idgen.web;

import io.idgen.IdGenerators;
import io.idgen.autoconfigure.ConditionalOnSetting;
import io.idgen.autoconfigure.IdgenProperties;
import io.idgen.internal.support.Checks;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.context.annotation.Bean;

/** Adds the ID service to a web application that sets {@code idgen.service.enabled}. */
@AutoConfiguration
@ConditionalOnWebApplication
@ConditionalOnSetting("idgen.service.enabled")
public final class IdServiceAutoConfiguration {

  private static final int HIGHEST_MAX_COUNT = 100_000;

  IdServiceAutoConfiguration() {}

  @Bean
  IdService idgenService(IdGenerators generators, IdgenProperties properties) {
    int maxCount = properties.service().maxCount();
    return new IdService(
        generators,
        (int) Checks.inRange("idgen.service.max-count", maxCount, 1, HIGHEST_MAX_COUNT),
        properties.service().allowKeys());
  }

  @Bean
  @ConditionalOnWebApplication(type = ConditionalOnWebApplication.Type.SERVLET)
  ServletIdController idgenServletController(IdService service) {
    return new ServletIdController(service);
  }

  @Bean
  @ConditionalOnWebApplication(type = ConditionalOnWebApplication.Type.REACTIVE)
  ReactiveIdController idgenReactiveController(IdService service) {
    return new ReactiveIdController(service);
  }
}
