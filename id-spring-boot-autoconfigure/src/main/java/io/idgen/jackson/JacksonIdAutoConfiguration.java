package io.idgen.jackson;

import com.fasterxml.jackson.databind.Module;
import io.idgen.autoconfigure.IdgenProperties;
import io.idgen.autoconfigure.PropertiesCondition;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.type.AnnotatedTypeMetadata;
import tools.jackson.databind.JacksonModule;

/** Offers a module for each Jackson that is present. Boot adds it to the mappers that it builds. */
@AutoConfiguration
@Conditional(JacksonIdAutoConfiguration.Wanted.class)
public final class JacksonIdAutoConfiguration {

  JacksonIdAutoConfiguration() {}

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(Module.class)
  static final class Jackson2 {

    @Bean
    Module idgenJackson2Module() {
      return Jackson2LargeLongs.module();
    }
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(JacksonModule.class)
  static final class Jackson3 {

    @Bean
    JacksonModule idgenJackson3Module() {
      return Jackson3LargeLongs.module();
    }
  }

  static final class Wanted extends PropertiesCondition {

    @Override
    protected boolean matches(IdgenProperties properties, AnnotatedTypeMetadata metadata) {
      return properties.getJson().isLargeLongsAsStrings();
    }
  }
}
