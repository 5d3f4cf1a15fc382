package io.idgen.autoconfigure;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.idgen.opaque.OpaqueIds;
import io.idgen.testing.Apps;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.actuate.autoconfigure.context.properties.ConfigurationPropertiesReportEndpointAutoConfiguration;
import org.springframework.boot.actuate.autoconfigure.env.EnvironmentEndpointAutoConfiguration;
import org.springframework.boot.actuate.context.properties.ConfigurationPropertiesReportEndpoint;
import org.springframework.boot.actuate.env.EnvironmentEndpoint;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.FilteredClassLoader;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.core.env.SystemEnvironmentPropertySource;

@ExtendWith(OutputCaptureExtension.class)
class OpaqueIdAutoConfigurationTest {

  private static final String SECRET = "0123456789abcdef0123456789abcdef";
  private static final String NEW = "new" + SECRET;
  private static final String OLD = "old" + SECRET;

  @Test
  void thereIsNoBeanWithoutAKey() {
    Apps.inMemory().run(context -> assertThat(context).doesNotHaveBean(OpaqueIds.class));
  }

  @Test
  void theFirstKeyEncodesAndAllDecodeAlsoWithoutActuator() {
    Apps.inMemory()
        .withClassLoader(new FilteredClassLoader("org.springframework.boot.actuate"))
        .withPropertyValues("idgen.opaque.keys=" + NEW + " , " + OLD)
        .run(context -> {
          OpaqueIds opaque = context.getBean(OpaqueIds.class);

          assertThat(context.getBean(IdgenProperties.class).toString()).doesNotContain(SECRET);
          assertThat(opaque.encode(7)).isEqualTo(new OpaqueIds(List.of(NEW)).encode(7));
          assertThat(opaque.decode(new OpaqueIds(List.of(OLD)).encode(7))).hasValue(7);
        });
  }

  @Test
  void aBadKeyStopsTheStartUnseen(CapturedOutput output) {
    Apps.inMemory()
        .withPropertyValues("idgen.opaque.keys='" + NEW + "'")
        .run(context -> assertThat(context).getFailure().hasMessageContaining("keys[0]"));

    assertThat(output).doesNotContain(SECRET);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void actuatorShowsNoSecretEvenWhenToldToShowValues(boolean enabled, CapturedOutput output) {
    Map<String, Object> variables =
        Map.of("FROM_VAULT", NEW, "IDGEN_OPAQUE_KEYS", "overridden" + SECRET, "PLAIN", "visible");
    Apps.inMemory()
        .withConfiguration(
            AutoConfigurations.of(
                EnvironmentEndpointAutoConfiguration.class,
                ConfigurationPropertiesReportEndpointAutoConfiguration.class))
        .withInitializer(context ->
            context
                .getEnvironment()
                .getPropertySources()
                .addLast(new SystemEnvironmentPropertySource("a-systemEnvironment", variables)))
        .withPropertyValues(
            "idgen.enabled=" + enabled,
            "idgen.opaque.keys[0]=${FROM_VAULT}",
            "idgen.opaque.keys[1]=" + OLD,
            "idgen.jdbc.password=pw" + SECRET,
            "idgen.jdbc.url=jdbc:h2:mem:a;PASSWORD=" + SECRET,
            "management.endpoints.web.exposure.include=*",
            "management.endpoint.env.show-values=always",
            "management.endpoint.configprops.show-values=always")
        .run(context -> {
          EnvironmentEndpoint env = context.getBean(EnvironmentEndpoint.class);
          Object configprops =
              context
                  .getBean(ConfigurationPropertiesReportEndpoint.class)
                  .configurationProperties();
          List<Object> replies =
              List.of(env.environment(null), env.environmentEntry("FROM_VAULT"), configprops);

          assertThat(new ObjectMapper().writeValueAsString(replies))
              .contains("FROM_VAULT", "visible", "******")
              .doesNotContain(SECRET);
          assertThat(new ObjectMapper().writeValueAsString(configprops).contains("leaseStore"))
              .isEqualTo(enabled);
          assertThat(output).doesNotContain(SECRET);
        });
  }
}
