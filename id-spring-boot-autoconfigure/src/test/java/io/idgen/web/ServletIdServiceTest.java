package io.idgen.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.testing.Apps;
import org.junit.jupiter.api.Test;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.web.servlet.DispatcherServletAutoConfiguration;
import org.springframework.boot.autoconfigure.web.servlet.ServletWebServerFactoryAutoConfiguration;
import org.springframework.boot.autoconfigure.web.servlet.WebMvcAutoConfiguration;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;

class ServletIdServiceTest extends IdServiceContract {

  private final WebApplicationContextRunner app =
      new WebApplicationContextRunner()
          .withConfiguration(Apps.starter())
          .withPropertyValues("idgen.lease-store=memory");

  @Override
  WebApplicationType type() {
    return WebApplicationType.SERVLET;
  }

  @Override
  AutoConfigurations stack() {
    return AutoConfigurations.of(
        ServletWebServerFactoryAutoConfiguration.class,
        DispatcherServletAutoConfiguration.class,
        WebMvcAutoConfiguration.class);
  }

  @Test
  void isOffByDefault() {
    app.run(plain -> assertThat(plain).doesNotHaveBean(ServletIdController.class));
  }

  @Test
  void aLimitOutOfRangeStopsTheStart() {
    app.withPropertyValues("idgen.service.enabled=true", "idgen.service.max-count=0")
        .run(bad -> assertThat(bad).getFailure().hasMessageContaining("max-count is 0"));
  }
}
