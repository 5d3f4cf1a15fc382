package io.idgen.autoconfigure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.IdFormat;
import io.idgen.IdGenerator;
import io.idgen.IdGenerators;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.snowflake.SnowflakeLayout;
import io.idgen.testing.Apps;
import io.idgen.testing.TestRedis;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.condition.ConditionEvaluationReport;
import org.springframework.boot.autoconfigure.data.redis.RedisAutoConfiguration;
import org.springframework.boot.test.context.FilteredClassLoader;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.ApplicationContext;

@ExtendWith(OutputCaptureExtension.class)
class IdgenAutoConfigurationTest {

  private static long slotOfNextId(ApplicationContext context) {
    return (context.getBean(IdGenerator.class).nextId() >>> 12) & 1023;
  }

  @Test
  void worksOnTheApplicationsRedisWithoutASetting(CapturedOutput output) {
    try (TestRedis redis = new TestRedis()) {
      ApplicationContextRunner app =
          Apps.bare()
              .withConfiguration(AutoConfigurations.of(RedisAutoConfiguration.class))
              .withPropertyValues(redis.properties());

      app.run(first ->
          app.run(second -> {
            assertThat(slotOfNextId(first)).isNotEqualTo(slotOfNextId(second));
            assertThat(output)
                .containsOnlyOnce("leased slot " + slotOfNextId(first) + " ")
                .contains("layout 41/5/5/12@1288834974657 runs out in 2080");
          }));
    }
  }

  @Test
  void worksWithoutMybatisPlusHutoolOrARedisClient() {
    Apps.inMemory()
        .withClassLoader(
            new FilteredClassLoader(
                "com.baomidou",
                "com.mybatisflex",
                "org.apache.shardingsphere",
                "cn.hutool",
                "io.lettuce",
                "org.springframework.data.redis"))
        .run(context -> {
          assertThat(context).doesNotHaveBean(StaticHook.class);
          assertThat(context.getBean(IdGenerator.class).nextId()).isPositive();
        });
  }

  @Test
  void canBeSwitchedOff() {
    Apps.bare()
        .withPropertyValues("idgen.enabled=false")
        .run(context ->
            assertThat(context)
                .doesNotHaveBean(IdGenerator.class)
                .doesNotHaveBean(StaticHook.class));
  }

  @Test
  void aNamedGeneratorIsABeanWithItsOwnLayout() {
    Apps.on(TestRedis.shared())
        .withPropertyValues(
            "idgen.generators.public.type=snowflake",
            "idgen.generators.public.preset=js-safe",
            "idgen.generators.public.format=base32",
            "idgen.generators.public.prefix=usr_")
        .run(context -> {
          IdGenerator named = context.getBean("public", IdGenerator.class);
          IdGenerators all = context.getBean(IdGenerators.class);

          assertThat(named.nextId()).isBetween(1L, (1L << 53) - 1);
          assertThat(IdFormat.BASE32.withPrefix("usr_").parse(named.nextIdString()))
              .isLessThan(named.nextId());
          assertThat(context.getBean(SnowflakeGenerator.class).layout())
              .isEqualTo(SnowflakeLayout.CLASSIC);
          assertThat(all.get("Public")).isSameAs(named);
          assertThatThrownBy(() -> all.get("pubic"))
              .hasMessageContainingAll("'pubic'", "[default, public]");
        });
  }

  @Test
  void conditionsGiveTheirReasons() {
    Apps.inMemory()
        .run(context ->
            assertThat(
                    ConditionEvaluationReport.get(context.getBeanFactory())
                        .getConditionAndOutcomesBySource()
                        .values()
                        .stream()
                        .flatMap(ConditionEvaluationReport.ConditionAndOutcomes::stream)
                        .map(one -> one.getOutcome().getMessage()))
                .contains("idgen.enabled is not false", "idgen.opaque.keys is off"));
  }

  /** A library may do so, to look for its annotation. */
  @Test
  void everyBeanCanBeCreatedThoughNoCounterHasAStore() {
    Apps.inMemory()
        .withPropertyValues("idgen.counter-store=zookeeper")
        .run(context ->
            assertThat(context.getBeansOfType(Object.class)).containsKey("idgenCounters"));
  }

  @Test
  void aChildContextCountsOnInItsParentsMemory() {
    var app = Apps.inMemory().withPropertyValues("idgen.generators.a.type=sequence");
    app.run(parent -> {
      assertThat(parent.getBean("a", IdGenerator.class).nextId()).isEqualTo(1);
      app.withParent(parent)
          .run(child -> assertThat(child.getBean("a", IdGenerator.class).nextId()).isEqualTo(2));
    });
  }

  @Test
  void aNamedGeneratorKeepsToTheRegion() {
    Apps.inMemory()
        .withPropertyValues("idgen.snowflake.datacenter-id=9", "idgen.generators.a.type=snowflake")
        .run(context -> {
          SnowflakeGenerator named = context.getBean("a", SnowflakeGenerator.class);
          assertThat(named.layout().decode(named.nextId()).datacenterId()).isEqualTo(9);
        });
  }

  @Test
  void aStoppedContextStillIssuesAndARestartedOneLeasesAnew() {
    Apps.on(TestRedis.shared())
        .run(context -> {
          IdGenerator generator = context.getBean(IdGenerator.class);
          long slot = slotOfNextId(context);
          context.stop();
          long whileStopped = generator.nextId();
          context.start();

          assertThat(generator.nextId()).isGreaterThan(whileStopped);
          assertThat(slotOfNextId(context)).isNotEqualTo(slot);
        });
  }

  @Test
  void aNamespaceIsOnePoolInAnyLetterCase() {
    String namespace = "Shop-" + UUID.randomUUID();
    ApplicationContextRunner app = Apps.on(TestRedis.shared());

    app.withPropertyValues("idgen.namespace=" + namespace)
        .run(first ->
            app.withPropertyValues("idgen.namespace=" + namespace.replace("Shop", "SHOP"))
                .run(second ->
                    assertThat(second.getBean(SnowflakeGenerator.class).members()).hasSize(2)));
  }
}
