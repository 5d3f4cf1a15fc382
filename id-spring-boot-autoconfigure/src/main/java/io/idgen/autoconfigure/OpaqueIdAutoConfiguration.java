package io.idgen.autoconfigure;

import io.idgen.opaque.OpaqueIds;
import org.springframework.boot.actuate.endpoint.SanitizingFunction;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.core.env.Environment;
import org.springframework.core.type.AnnotatedTypeMetadata;

/** Offers {@link OpaqueIds} when there is a key, and keeps the keys out of Actuator's replies. */
@AutoConfiguration
public final class OpaqueIdAutoConfiguration {

  OpaqueIdAutoConfiguration() {}

  @Bean
  @Conditional(HasKeys.class)
  @ConditionalOnMissingBean
  OpaqueIds idgenOpaqueIds(IdgenProperties properties) {
    return new OpaqueIds(properties.getOpaque().getKeys());
  }

  /** Applies with the starter switched off as well: the keys are in the environment either way. */
  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(SanitizingFunction.class)
  static final class WithActuator {

    @Bean
    @Order(Ordered.HIGHEST_PRECEDENCE)
    SanitizingFunction idgenOpaqueKeyMask(Environment environment) {
      return new OpaqueKeyMask(environment);
    }
  }

  static final class HasKeys extends PropertiesCondition {

    @Override
    protected boolean matches(IdgenProperties properties, AnnotatedTypeMetadata metadata) {
      return !properties.getOpaque().getKeys().isEmpty();
    }
  }
}
