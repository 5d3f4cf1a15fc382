package io.idgen.autoconfigure;

import static io.idgen.testing.Starts.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.IdGenerator;
import io.idgen.IdGenerators;
import io.idgen.report.StartupReport;
import io.idgen.testing.Apps;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.env.RandomValuePropertySource;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.cloud.autoconfigure.ConfigurationPropertiesRebinderAutoConfiguration;
import org.springframework.cloud.context.environment.EnvironmentChangeEvent;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.PropertySourcesPlaceholderConfigurer;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;

/** Settings from a configuration centre arrive after those of application.yml. */
@ExtendWith(OutputCaptureExtension.class)
class LateSettingsTest {

  private static void add(ConfigurableEnvironment environment, String name, String value) {
    environment.getPropertySources().addFirst(new MapPropertySource(name, Map.of(name, value)));
  }

  /** Adds a source as Apollo does outside its bootstrap mode. */
  private static ApplicationContextRunner fromApollo(
      ApplicationContextRunner app, String name, String value) {
    return app.withBean(
        "apollo:" + name,
        BeanFactoryPostProcessor.class,
        () -> beans -> add(beans.getBean(ConfigurableEnvironment.class), name, value));
  }

  private static long datacenter(ApplicationContext context, String generator) {
    return context.getBean(IdGenerators.class).get(generator).nextId() >> 17 & 31;
  }

  @Test
  void aLateValueIsHonoured() {
    ApplicationContextRunner app =
        Apps.inMemory()
            .withPropertyValues(
                "idgen.generators.a.type=snowflake", "idgen.generators.b.type=segment");

    fromApollo(
            fromApollo(app, "idgen.snowflake.datacenter-id", "9"),
            "idgen.generators.b.start",
            "500")
        .run(context -> {
          assertThat(datacenter(context, "default")).isEqualTo(9);
          assertThat(datacenter(context, "a")).isEqualTo(9);
          assertThat(context.getBean("b", IdGenerator.class).nextId()).isEqualTo(500);
        });
  }

  @Test
  void aLateChoiceOfStoreIsHonoured() {
    fromApollo(
            Apps.inMemory().withPropertyValues("idgen.lease-store=zookeeper"),
            "idgen.lease-store",
            "memory")
        .run(context ->
            assertThat(context.getBean(StartupReport.class).store()).isEqualTo("memory"));
  }

  @Test
  void aPlaceholderCanReferToALateValue() {
    fromApollo(
            Apps.inMemory().withPropertyValues("idgen.snowflake.datacenter-id=${region}"),
            "region",
            "9")
        .run(context -> assertThat(datacenter(context, "default")).isEqualTo(9));
  }

  @ParameterizedTest
  @CsvSource({
    "idgen.enabled, false, idgen.enabled was true and is now false.",
    "idgen.generators.a.type, sequence, a.type was segment and is now sequence",
    "idgen.generators.b.type, serial, b.type was unset and is now serial",
    "idgen.service.enabled, true, idgen.service.enabled was off and is now on",
    "idgen.json.large-longs-as-strings, true, strings was off and is now on",
    "idgen.opaque.keys, hush, idgen.opaque.keys was off and is now on."
  })
  void aSettingThatDecidesBeansCannotComeLate(String name, String value, String message) {
    ApplicationContextRunner app =
        Apps.inMemory().withPropertyValues("idgen.generators.a.type=segment");

    assertFails(fromApollo(app, name, value), message, "apollo.bootstrap.enabled=true");
  }

  @Test
  void theStarterCannotBeSwitchedOnLate() {
    assertFails(
        fromApollo(
            Apps.inMemory().withPropertyValues("idgen.enabled=false"), "idgen.enabled", "true"),
        "idgen.enabled was false and is now true.");
  }

  @Test
  void aLateSettingThatChangesNothingIsFine() {
    fromApollo(
            Apps.inMemory().withPropertyValues("idgen.namespace=n${random.int}"),
            "idgen.lease-store",
            "MEMORY")
        .withInitializer(
            context -> RandomValuePropertySource.addToEnvironment(context.getEnvironment()))
        .run(context -> assertThat(context).hasNotFailed());
  }

  @Test
  void aLateMisspellingIsNoticed() {
    assertFails(
        fromApollo(Apps.inMemory(), "idgen.snowflake.datacentre-id", "9"),
        "idgen.snowflake.datacenter-id?");
  }

  @Test
  void aPlaceholderConfigurersOwnPropertiesCountToo() {
    Properties own = new Properties();
    own.put("idgen.snowflake.datacenter-id", "9");
    ApplicationContextRunner app =
        Apps.inMemory()
            .withBean(
                PropertySourcesPlaceholderConfigurer.class,
                () -> {
                  PropertySourcesPlaceholderConfigurer configurer =
                      new PropertySourcesPlaceholderConfigurer();
                  configurer.setProperties(own);
                  return configurer;
                });

    app.run(context -> assertThat(datacenter(context, "default")).isEqualTo(9));
    own.put("idgen.generators.a.type", "serial");
    assertFails(app, "a.type was unset and is now serial");
  }

  record AddsSource(IdGenerator started, ConfigurableEnvironment environment) {
    AddsSource {
      add(environment, "idgen.snowflake.datacenter-id", "9");
    }
  }

  @Test
  void aValueThatComesAfterTheGeneratorStopsTheStart() {
    assertFails(
        Apps.inMemory().withBean(AddsSource.class),
        "idgen.snowflake.datacenter-id changed during the start");
  }

  @Test
  void aGeneratorThatAPostProcessorNeedsHasItsSettings() {
    Apps.inMemory()
        .withPropertyValues("idgen.snowflake.datacenter-id=9")
        .withBean(BeanFactoryPostProcessor.class, () -> beans -> beans.getBean(IdGenerator.class))
        .run(context -> assertThat(datacenter(context, "default")).isEqualTo(9));
  }

  private static void refresh(ConfigurableApplicationContext context, String name, String value) {
    add(context.getEnvironment(), name, value);
    context.publishEvent(new EnvironmentChangeEvent(context, Set.of(name)));
  }

  @ParameterizedTest
  @CsvSource({
    "idgen.snowflake.datacenter-id, 4, idgen.snowflake.datacenter-id",
    "region, hush, idgen.snowflake.datacenter-id",
    "idgen.jdbc.password, hush, idgen.jdbc.password",
    "idgen.generators.a.type, serial, idgen.generators.a.type"
  })
  void aRefreshWarnsOnceAndChangesNothing(
      String name, String value, String reported, CapturedOutput output) {
    Apps.inMemory()
        .withConfiguration(
            AutoConfigurations.of(ConfigurationPropertiesRebinderAutoConfiguration.class))
        .withPropertyValues("region=9", "idgen.snowflake.datacenter-id=${region}")
        .run(context -> {
          refresh(context.getSourceApplicationContext(), "other", "1");
          assertThat(output).doesNotContain("needs a restart");

          refresh(context.getSourceApplicationContext(), name, value);
          refresh(context.getSourceApplicationContext(), "other", "2");

          assertThat(output)
              .containsOnlyOnce("needs a restart")
              .containsPattern("WARN.*A refresh changed " + reported + ", which")
              .doesNotContain("hush");
          assertThat(datacenter(context, "default")).isEqualTo(9);
          assertThat(context.getBean(IdgenProperties.class).snowflake().getDatacenterId())
              .isEqualTo(9);
        });
  }
}
