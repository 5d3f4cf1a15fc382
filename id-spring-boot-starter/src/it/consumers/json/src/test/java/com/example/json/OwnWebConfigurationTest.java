package com.example.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.support.Web;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.config.EnableWebFlux;
import org.springframework.web.servlet.config.annotation.EnableWebMvc;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurationSupport;
import reactor.core.publisher.Flux;

class OwnWebConfigurationTest {

  private static final Map<String, Long> BODY = Map.of("id", 1785223470585921538L);

  @EnableAutoConfiguration
  @RestController
  static class Application {

    @GetMapping("/plain")
    Object plain() {
      return BODY;
    }

    @GetMapping(path = "/events", produces = MediaType.TEXT_EVENT_STREAM_VALUE)
    Flux<Object> events() {
      return Flux.just(BODY);
    }

    @GetMapping("/failing")
    Object failing() {
      throw new IllegalStateException();
    }

    @ExceptionHandler(IllegalStateException.class)
    Map<String, Long> handle() {
      return BODY;
    }
  }

  @EnableWebMvc
  static class Annotated {}

  @Configuration(proxyBeanMethods = false)
  static class Subclass extends WebMvcConfigurationSupport {}

  @EnableWebFlux
  static class Reactive {}

  static Stream<Arguments> configurations() {
    return Stream.of(
        Arguments.of(Annotated.class, "servlet"),
        Arguments.of(Subclass.class, "servlet"),
        Arguments.of(Reactive.class, "reactive"));
  }

  @ParameterizedTest
  @MethodSource("configurations")
  void aLargeLongIsAString(Class<?> configuration, String type) {
    try (ConfigurableApplicationContext context =
        new SpringApplicationBuilder(Application.class, configuration)
            .run(
                "--spring.main.web-application-type=" + type,
                "--server.address=127.0.0.1",
                "--server.port=0",
                "--idgen.lease-store=memory",
                "--idgen.json.large-longs-as-strings=true")) {
      Web web = new Web(context.getEnvironment());

      assertThat(Stream.of("/plain", "/events", "/failing").map(path -> web.get(path).body()))
          .allSatisfy(body -> assertThat(body).contains("{\"id\":\"1785223470585921538\"}"));
    }
  }
}
