package io.idgen.autoconfigure;

import static io.idgen.testing.Starts.assertFails;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.SerialGenerator;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.testing.Apps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.assertj.core.util.Throwables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.config.YamlPropertiesFactoryBean;
import org.springframework.boot.env.YamlPropertySourceLoader;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.PropertiesPropertySource;
import org.springframework.core.env.PropertySource;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.core.io.FileSystemResource;

/** YAML changes some unquoted values before Spring sees them. */
class YamlCheckTest {

  @TempDir Path directory;

  private static ApplicationContextRunner with(PropertySource<?> source) {
    return Apps.inMemory()
        .withInitializer(context -> context.getEnvironment().getPropertySources().addFirst(source));
  }

  /**
   * The file has a byte order mark, two documents and Windows line ends, none of which may move a
   * value.
   */
  private ApplicationContextRunner fromBoot(String idgen) throws IOException {
    Path file = directory.resolve("application.yml");
    Files.writeString(
        file, "\uFEFFa: 1\r\n---\r\n# 订单\r\nshop: &shop 001\r\nidgen: {" + idgen + "}\r\n");
    return with(new YamlPropertySourceLoader().load("file", new FileSystemResource(file)).get(1));
  }

  private static Properties loadAsNacos(String idgen) {
    YamlPropertiesFactoryBean loader = new YamlPropertiesFactoryBean();
    loader.setResources(new ByteArrayResource(("idgen: {" + idgen + "}").getBytes(UTF_8)));
    return loader.getObject();
  }

  private static ApplicationContextRunner fromNacos(String idgen) {
    return with(new PropertiesPropertySource("nacos", loadAsNacos(idgen)));
  }

  private static String serial(String settings) {
    return "generators: {a: {type: serial, " + settings + "}}";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          prefix | NO        | NO     | false
          prefix | 001       | 001    | 1
          prefix | 1.10      | 1.10   | 1.1
          prefix | 1E3       | 1E3    | 1000.0
          prefix | 20_27     | 20_27  | 2027
          prefix | TRUE      | TRUE   | true
          prefix | NULL      | NULL   | ``
          prefix | *shop     | 001    | 1
          prefix | 'S${shop}'| 001    | 1
          zone   | +8:00     | +8:00  | 480
          start  | 001000    | 001000 | 512
          offset | 1:30      | 1:30   | 90
          """)
  void aChangedValueStopsTheStart(String name, String yaml, String typed, String read)
      throws IOException {
    assertFails(
        fromBoot(serial(name + ": " + yaml)),
        "idgen.generators.a.%s is written as %s, which YAML reads as '%s'"
            .formatted(name, typed, read),
        "application.yml",
        "Write '%s', in quotes".formatted(typed));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "snowflake: {datacenter-id: 010}",
        "snowflake: {excluded-slots: 010}",
        "snowflake: {excluded-slots: [1, 010]}",
        "namespace: 010"
      })
  void soDoesOneThatWouldMoveAPool(String idgen) throws IOException {
    assertFails(fromBoot(idgen), "written as 010, which YAML reads as '8'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          prefix: 'NO', start: '001000'    | NO\\d{8}001000
          prefix: '001', start: 1_000      | 001\\d{8}001000
          prefix: 88, start: 007, step: ~  | 88\\d{8}000007
          prefix: , zone: UTC, width: +2   | \\d{8}01
          """)
  void aValueThatMeansWhatWasTypedIsAccepted(String settings, String expected) throws IOException {
    fromBoot(serial(settings))
        .run(
            context -> assertThat(context.getBean(SerialGenerator.class).next()).matches(expected));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdbc: {password: 0123456}",
        "opaque: {keys: [0123456]}",
        "opaque: {keys: 0123456}"
      })
  void aChangedSecretIsNotShown(String idgen) throws IOException {
    fromBoot(idgen)
        .run(context ->
            assertThat(Throwables.getStackTrace(context.getStartupFailure()))
                .contains("Put the value in quotes")
                .doesNotContain("0123456", "42798"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"NO", "001", "2024-01-01"})
  void withoutTheTypedTextATextSettingNeedsQuotes(String prefix) {
    assertFails(
        fromNacos(serial("prefix: " + prefix)),
        "idgen.generators.a.prefix",
        "Put the value in quotes");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"2024-01-01", "'2024-01-01'", "2024-01-01T08:00:00+08:00", "1704067200000"})
  void anEpochFromNacosIsAccepted(String epoch) {
    fromNacos("snowflake: {excluded-slots: 5, epoch: " + epoch + "}")
        .run(context ->
            assertThat(context.getBean(SnowflakeGenerator.class).layout().epochMillis())
                .isEqualTo(1_704_067_200_000L));
  }

  @Test
  void anEpochThatNacosPrintedAnewNeedsQuotes() {
    String name = "idgen.snowflake.epoch";
    String printed = loadAsNacos("snowflake: {epoch: 2024-01-01}").getProperty(name);

    assertFails(
        with(new MapPropertySource("nacos", Map.of(name, printed))),
        name,
        "Put the date in quotes");
  }
}
