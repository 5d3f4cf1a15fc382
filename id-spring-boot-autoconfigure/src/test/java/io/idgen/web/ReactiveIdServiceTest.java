package io.idgen.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.IdGenerators;
import io.idgen.SerialGenerator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.web.reactive.HttpHandlerAutoConfiguration;
import org.springframework.boot.autoconfigure.web.reactive.ReactiveWebServerFactoryAutoConfiguration;
import org.springframework.boot.autoconfigure.web.reactive.WebFluxAutoConfiguration;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

class ReactiveIdServiceTest extends IdServiceContract {

  @Override
  WebApplicationType type() {
    return WebApplicationType.REACTIVE;
  }

  @Override
  AutoConfigurations stack() {
    return AutoConfigurations.of(
        ReactiveWebServerFactoryAutoConfiguration.class,
        HttpHandlerAutoConfiguration.class,
        WebFluxAutoConfiguration.class);
  }

  @Test
  void drawsOnAThreadThatMayBlock() {
    SerialGenerator spy = () -> Schedulers.isInNonBlockingThread() ? "event loop" : "worker";
    ReactiveIdController controller =
        new ReactiveIdController(new IdService(new IdGenerators(Map.of("spy", spy)), 1, List.of()));

    Object drawnOn =
        Mono.defer(() -> controller.get(Map.of("name", "spy"), Map.of()))
            .subscribeOn(Schedulers.parallel())
            .block()
            .getBody();

    assertThat(drawnOn).isEqualTo("worker");
  }
}
