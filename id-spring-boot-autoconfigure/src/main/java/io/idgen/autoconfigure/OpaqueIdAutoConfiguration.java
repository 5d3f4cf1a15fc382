package io.idgen.autoconfigure;

import io.idgen.opaque.OpaqueIds;
import java.util.Objects;
import org.springframework.boot.actuate.endpoint.SanitizingFunction;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.core.env.Environment;

/** Offers {@link OpaqueIds} when there is a key, and keeps secrets out of Actuator's replies. */
@AutoConfiguration
public final class OpaqueIdAutoConfiguration {

  OpaqueIdAutoConfiguration() {}

  @Bean
  @ConditionalOnSetting("idgen.opaque.keys")
  @ConditionalOnMissingBean
  OpaqueIds idgenOpaqueIds(IdgenProperties properties) {
    return new OpaqueIds(Objects.requireNonNull(properties.opaque().keys()));
  }

  /**
   * Applies with the starter switched off as well: the secrets are in the environment either way.
   */
  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(SanitizingFunction.class)
  static final class WithActuator {

    @Bean
    @Order(Ordered.HIGHEST_PRECEDENCE)
    SanitizingFunction idgenSecretMask(Environment environment) {
      return new SecretMask(new EarlySettings(environment).opaqueKeys());
    }
  }
}
