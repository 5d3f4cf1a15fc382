package io.idgen.autoconfigure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.IdGenerator;
import io.idgen.SerialGenerator;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.snowflake.SnowflakeLayout;
import io.idgen.testing.Apps;
import io.idgen.testing.Starts;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.env.PropertiesPropertySourceLoader;
import org.springframework.boot.env.PropertySourceLoader;
import org.springframework.boot.env.YamlPropertySourceLoader;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.core.env.PropertySource;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.core.io.ByteArrayResource;

/** Configuration as people type it means the same as a clean file. */
class TypedConfigurationTest {

  private static ApplicationContextRunner with(PropertySource<?>... lowestFirst) {
    return Apps.bare()
        .withInitializer(context -> {
          for (PropertySource<?> source : lowestFirst) {
            context.getEnvironment().getPropertySources().addFirst(source);
          }
        });
  }

  private static PropertySource<?> file(PropertySourceLoader loader, String text)
      throws IOException {
    return loader.load("file", new ByteArrayResource(text.getBytes(UTF_8))).get(0);
  }

  private static PropertySource<?> variables(Map<String, Object> variables) {
    return new SystemEnvironmentPropertySource("test-systemEnvironment", variables);
  }

  private static void assertJsSafeFrom2024OnSlot127(PropertySource<?> source) {
    with(source)
        .run(context -> {
          SnowflakeGenerator generator = context.getBean(SnowflakeGenerator.class);
          assertThat(generator.layout())
              .isEqualTo(new SnowflakeLayout(41, 0, 7, 5, 1_704_067_200_000L));
          assertThat(generator.layout().decode(generator.nextId()).workerId()).isEqualTo(127);
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{lease-store: memory, snowflake: {preset: js-safe, epoch: 2024-01-01, excluded-slots: 0-126}}",
        "{leaseStore: MEMORY, enabled: yes, generators: , jdbc: , snowflake: {preset: JS_SAFE,"
            + " epoch: 1704067200000, worker-id: , max-lag: , excluded-slots: [0, 1-126]}}",
        "{lease_store: ' Memory ', snowflake: {preset: jsSafe, epoch: '2024-01-01T08:00:00+08:00',"
            + " workerId: ' 127'}}"
      })
  void yaml(String idgen) throws IOException {
    assertJsSafeFrom2024OnSlot127(file(new YamlPropertySourceLoader(), "idgen: " + idgen));
  }

  @Test
  void propertiesFromWindowsWithQuotesAndSpaces() throws IOException {
    assertJsSafeFrom2024OnSlot127(
        file(
            new PropertiesPropertySourceLoader(),
            """
            \uFEFFidgen.lease-store = "memory"
            idgen.enabled=True
            idgen.snowflake.preset=js-safe
            idgen.snowflake.epoch=2024-01-01T00:00:00Z
            IDGEN.Snowflake.Excluded-Slots=0 - 100, 101-126,
            """
                .replace("\n", " \r\n")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"prefix=订单", "prefix=Ré", "date-pattern=yyyy年MM月"})
  void utf8InAPropertiesFileIsRefused(String setting) throws IOException {
    String text = "idgen.generators.a.type=serial\nidgen.generators.a." + setting;

    Starts.assertFails(
        with(file(new PropertiesPropertySourceLoader(), text)), "ISO 8859-1", "application.yml");
  }

  @Test
  void environmentVariablesBesideThoseOfKubernetes() {
    assertJsSafeFrom2024OnSlot127(
        variables(
            Map.of(
                "IDGEN_LEASE_STORE",
                "memory",
                "IDGEN_SNOWFLAKE_PRESET",
                "js-safe",
                "IDGEN_SNOWFLAKE_EPOCH",
                "2024-01-01",
                "IDGEN_SNOWFLAKE_EXCLUDED_SLOTS_0",
                "0-126",
                "IDGEN_SERVICE_HOST",
                "x",
                "IDGEN_SNOWFLAKE_PORT_8080_TCP_ADDR",
                "x",
                "IDGEN",
                "1",
                "IDGEN_VERSION",
                "1")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"IDGEN_GENERATORS_ORDERNO_WIDTH", "IDGEN_GENERATORS_ORDER_NO_WIDTH"})
  void aVariableOverridesAGeneratorWithoutMakingASecond(String variable) throws IOException {
    String yaml =
        "idgen: {lease-store: memory, counter-store: memory, generators: {order-no: {type: serial}}}";

    with(file(new YamlPropertySourceLoader(), yaml), variables(Map.of(variable, "2")))
        .run(context -> {
          assertThat(context.getBeanNamesForType(SerialGenerator.class))
              .containsExactly("order-no");
          assertThat(context.getBean(SerialGenerator.class).next()).matches("\\d{8}01");
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"IDGEN_NAMESPCE", "IDGEN_SNOWFLAKE_REGION", "IDGEN_GENERATORS_ORDER_NO_TYPE"})
  void aMisspeltVariableStopsTheStartWithoutShowingItsValue(String variable) {
    with(variables(Map.of("IDGEN_LEASESTORE", "memory", variable, "secret")))
        .run(context ->
            assertThat(context)
                .getFailure()
                .hasStackTraceContaining(variable)
                .message()
                .doesNotContain("secret"));
  }

  @Test
  void aMisspeltSwitchDoesNotTurnTheStarterOff() {
    Apps.inMemory()
        .withPropertyValues("idgen.enabled=ture")
        .run(context -> assertThat(context).getFailure().hasStackTraceContaining("idgen.enabled"));
    Apps.inMemory()
        .withPropertyValues("idgen.enabled=on")
        .run(context -> assertThat(context).hasSingleBean(IdGenerator.class));
  }
}
