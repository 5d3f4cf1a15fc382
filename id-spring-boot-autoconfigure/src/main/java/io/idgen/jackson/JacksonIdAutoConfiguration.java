package io.idgen.jackson;

import com.fasterxml.jackson.databind.Module;
import io.idgen.autoconfigure.ConditionalOnSetting;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.codec.ServerCodecConfigurer;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;
import tools.jackson.databind.JacksonModule;

/**
 * Offers a module for each Jackson that is present. Boot adds it to the mappers that it builds, and
 * {@link WebMappers} to the others that write responses.
 */
@AutoConfiguration
@ConditionalOnSetting("idgen.json.large-longs-as-strings")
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

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(RequestMappingHandlerAdapter.class)
  static final class Mvc {

    /** Exception handlers and router functions share the adapter's converters. */
    @Bean
    SmartInitializingSingleton idgenMvcLargeLongs(
        ObjectProvider<RequestMappingHandlerAdapter> adapters) {
      return () ->
          adapters.forEach(
              adapter -> adapter.getMessageConverters().forEach(WebMappers::addModuleTo));
    }
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnWebApplication(type = ConditionalOnWebApplication.Type.REACTIVE)
  static final class WebFlux {

    @Bean
    SmartInitializingSingleton idgenWebFluxLargeLongs(
        ObjectProvider<ServerCodecConfigurer> configurers) {
      return () ->
          configurers.forEach(codecs -> codecs.getWriters().forEach(WebMappers::addModuleTo));
    }
  }
}
