package com.example.reactive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.example.support.Web;
import io.idgen.IdGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.MapPropertySource;

/** The checks on settings lean on Boot's binder and origins, which differ between its lines. */
class SettingsTest {

  @EnableAutoConfiguration
  static class Application {}

  @TempDir Path directory;

  private ConfigurableApplicationContext start(String yaml, Map<String, Object> late)
      throws IOException {
    Path file = Files.writeString(directory.resolve("application.yml"), yaml);
    return new SpringApplicationBuilder(Application.class)
        .initializers((ConfigurableApplicationContext context) ->
            context.addBeanFactoryPostProcessor(beans ->
                context
                    .getEnvironment()
                    .getPropertySources()
                    .addFirst(new MapPropertySource("late", late))))
        .run(
            "--spring.config.location=" + file.toUri(),
            "--server.address=127.0.0.1",
            "--server.port=0",
            "--idgen.lease-store=memory",
            "--idgen.counter-store=memory",
            "--management.endpoints.web.exposure.include=configprops",
            "--management.endpoint.configprops.show-values=always");
  }

  @Test
  void lateValuesCountAndSecretsStayHidden() throws IOException {
    String yaml =
        """
        idgen:
          redis:
          jdbc.url: jdbc:h2:mem:a;PASSWORD=hush
          jdbc.password: hush
          opaque.keys: hush-hush-hush-hush-hush-hush-hush
          generators.orders: { type: segment, start: 4242 }
        """;
    try (ConfigurableApplicationContext app =
        start(yaml, Map.of("idgen.snowflake.datacenter-id", "9"))) {
      assertThat(app.getBean(IdGenerator.class).nextId() >> 17 & 31).isEqualTo(9);
      assertThat(new Web(app.getEnvironment()).get("/actuator/configprops/idgen").body())
          .contains("\"start\":4242", "******")
          .doesNotContain("hush");
    }
  }

  @Test
  void aValueThatYamlChangedStopsTheStart() {
    assertThatThrownBy(() -> start("idgen.snowflake.datacenter-id: 010", Map.of()).close())
        .hasStackTraceContaining("written as 010, which YAML reads as '8'");
  }
}
