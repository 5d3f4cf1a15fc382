package com.example.oldboot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.IdSetupException;
import org.junit.jupiter.api.Test;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.ConfigurableApplicationContext;

class OldBootTest {

  @EnableAutoConfiguration
  static class Application {}

  @Test
  void theStartStopsAndNamesBothVersions() {
    assertThatThrownBy(() -> SpringApplication.run(Application.class))
        .isInstanceOf(IdSetupException.class)
        .hasMessageContainingAll("2.7 or later", "2.5.12");
  }

  @Test
  void itStartsWithIdgenOff() {
    try (ConfigurableApplicationContext context =
        SpringApplication.run(Application.class, "--idgen.enabled=false")) {
      assertThat(context.isActive()).isTrue();
    }
  }
}
