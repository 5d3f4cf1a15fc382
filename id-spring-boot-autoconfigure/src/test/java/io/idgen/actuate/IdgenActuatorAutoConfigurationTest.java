package io.idgen.actuate;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.IdGenerator;
import io.idgen.IdGenerators;
import io.idgen.testing.Apps;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.actuate.health.Health;
import org.springframework.boot.actuate.health.HealthIndicator;
import org.springframework.boot.test.context.FilteredClassLoader;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

class IdgenActuatorAutoConfigurationTest {

  private final ApplicationContextRunner app = Monitored.withActuator(Apps.inMemory());

  @ParameterizedTest
  @ValueSource(
      strings = {
        "management.health.idgen.enabled=false",
        "management.health.defaults.enabled=false",
        "idgen.enabled=false"
      })
  void theHealthIndicatorCanBeSwitchedOff(String property) {
    app.withPropertyValues(property)
        .run(context -> assertThat(context).hasNotFailed().doesNotHaveBean("idgenHealthIndicator"));
  }

  @Test
  void theApplicationsOwnHealthIndicatorWins() {
    Health own = Health.outOfService().build();
    app.withBean("idgenHealthIndicator", HealthIndicator.class, () -> () -> own)
        .run(context -> assertThat(new Monitored(context).health()).isSameAs(own));
  }

  @Test
  void theEndpointExistsOnlyWhenExposed() {
    Apps.inMemory().run(context -> assertThat(context).doesNotHaveBean(IdgenEndpoint.class));
    app.run(context -> assertThat(context).hasSingleBean(IdgenEndpoint.class));
  }

  @Test
  void addsNothingWithoutActuatorAndMicrometer() {
    Apps.inMemory()
        .withClassLoader(
            new FilteredClassLoader(
                "org.springframework.boot.actuate",
                "org.springframework.boot.health",
                "io.micrometer"))
        .run(context ->
            assertThat(context)
                .hasSingleBean(IdGenerators.class)
                .doesNotHaveBean("idgenHealthIndicator")
                .doesNotHaveBean("idgenMeters"));
  }

  @Test
  void everyRegistryGetsTheMeters() {
    app.withBean("first", MeterRegistry.class, SimpleMeterRegistry::new)
        .withBean("second", MeterRegistry.class, SimpleMeterRegistry::new)
        .run(context -> {
          context.getBean(IdGenerator.class).nextIds(7);
          assertThat(context.getBeansOfType(MeterRegistry.class).values())
              .hasSize(3)
              .allSatisfy(registry ->
                  assertThat(registry.get("idgen.issued").functionCounter().count()).isEqualTo(7));
        });
  }

  @Test
  void eachGeneratorHasMetersOfItsOwnThatOutliveACollection() {
    app.withPropertyValues("idgen.generators.public.type=snowflake")
        .run(context -> {
          context.getBean(IdGenerator.class).nextIds(5_000);
          context.getBean("public", IdGenerator.class).nextId();
          System.gc();

          Monitored seen = new Monitored(context);
          assertThat(seen.meter("idgen.issued", "default")).isEqualTo(5_000);
          assertThat(seen.meter("idgen.issued", "public")).isEqualTo(1);
          assertThat(seen.meter("idgen.lease.slots", "public")).isEqualTo(1);
          assertThat(seen.meter("idgen.reserve", "public")).isGreaterThan(1_000_000);
        });
  }
}
