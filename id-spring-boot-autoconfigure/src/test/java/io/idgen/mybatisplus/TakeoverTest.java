package io.idgen.mybatisplus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.baomidou.mybatisplus.core.incrementer.DefaultIdentifierGenerator;
import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import com.baomidou.mybatisplus.core.toolkit.GlobalConfigUtils;
import com.baomidou.mybatisplus.core.toolkit.IdWorker;
import com.baomidou.mybatisplus.spring.MybatisSqlSessionFactoryBean;
import io.idgen.report.Coverage;
import io.idgen.report.StartupReport;
import io.idgen.snowflake.SnowflakeLayout;
import io.idgen.testing.Apps;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.apache.ibatis.session.SqlSessionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.annotation.Primary;

/** A stock generator gives way, and one with logic of its own wins and is reported. */
@ExtendWith(OutputCaptureExtension.class)
class TakeoverTest {

  private static final String GIVES_WAY = "stock generator gives way";

  /** IDs of this layout are far smaller than any that a stock generator makes. */
  private final ApplicationContextRunner plain =
      Apps.inMemory().withPropertyValues("idgen.snowflake.preset=js-safe");

  private final ApplicationContextRunner app = Rows.withMybatisPlus(plain);

  @AutoConfiguration(after = MybatisPlusIdAutoConfiguration.class)
  static class StockLater {
    @Bean
    IdentifierGenerator idGenerator() {
      return new DefaultIdentifierGenerator(1, 1);
    }
  }

  @AutoConfiguration(before = MybatisPlusIdAutoConfiguration.class)
  static class StockPrimary {
    @Bean
    @Primary
    DefaultIdentifierGenerator idGenerator() {
      return new DefaultIdentifierGenerator(1, 1);
    }
  }

  @AutoConfiguration
  static class StockSubclass {
    @Bean
    @Lazy
    IdentifierGenerator idGenerator() {
      return new FixedWorker();
    }
  }

  @AutoConfiguration(before = MybatisPlusIdAutoConfiguration.class)
  static class OwnEarlier {
    @Bean
    IdentifierGenerator idGenerator() {
      return new Own();
    }
  }

  @AutoConfiguration(after = MybatisPlusIdAutoConfiguration.class)
  static class OwnLater {
    @Bean
    IdentifierGenerator idGenerator() {
      return new Own();
    }
  }

  @AutoConfiguration(after = MybatisPlusIdAutoConfiguration.class)
  static class OwnIfMissing {
    @Bean
    @ConditionalOnMissingBean
    IdentifierGenerator idGenerator() {
      return new Own();
    }
  }

  static final class FixedWorker extends DefaultIdentifierGenerator {
    FixedWorker() {
      super(2, 2);
    }
  }

  static final class Own extends DefaultIdentifierGenerator {
    Own() {
      super(2, 2);
    }

    @Override
    public Long nextId(Object entity) {
      return 77L;
    }
  }

  private static boolean isLeased(long id) {
    return id > 1L << 40 && id < 1L << SnowflakeLayout.JS_SAFE.totalBits();
  }

  private static void awaitLeased(LongSupplier ids) {
    await()
        .pollInterval(Duration.ofMillis(10))
        .atMost(Duration.ofSeconds(30))
        .until(() -> isLeased(ids.getAsLong()));
  }

  private static long insert(ApplicationContext context) {
    return Rows.insertItem(context.getBean(SqlSessionFactory.class));
  }

  private static Coverage line(ApplicationContext context) {
    return context.getBean(StartupReport.class).libraries().stream()
        .filter(line -> line.library().equals("MyBatis-Plus"))
        .findFirst()
        .orElseThrow();
  }

  private static SqlSessionFactory factoryWith(IdentifierGenerator generator) {
    MybatisSqlSessionFactoryBean builder = Rows.builder();
    builder.setGlobalConfig(GlobalConfigUtils.defaults().setIdentifierGenerator(generator));
    return Rows.build(builder);
  }

  @ParameterizedTest
  @ValueSource(classes = {StockLater.class, StockPrimary.class, StockSubclass.class})
  void aStockBeanGivesWay(Class<?> declaration, CapturedOutput output) {
    app.withConfiguration(AutoConfigurations.of(declaration))
        .run(context -> {
          long injected = context.getBean(IdentifierGenerator.class).nextId(null).longValue();

          assertThat(List.of(injected, insert(context), IdWorker.getId()))
              .allMatch(TakeoverTest::isLeased);
          assertThat(line(context).leased()).isTrue();
        });

    assertThat(output.getAll()).containsOnlyOnce(GIVES_WAY).contains("the bean 'idGenerator'");
  }

  @Test
  void severalStockBeansCanStillBeInjectedByTheirClass() {
    plain
        .withBean("a", DefaultIdentifierGenerator.class, () -> new DefaultIdentifierGenerator(1, 1))
        .withBean("b", DefaultIdentifierGenerator.class, () -> new DefaultIdentifierGenerator(1, 2))
        .run(context -> {
          long id = context.getBean("b", DefaultIdentifierGenerator.class).nextId(null);

          assertThat(List.of(id, IdWorker.getId())).allMatch(TakeoverTest::isLeased);
        });
  }

  @Test
  void leftoverSequenceSettingsGiveWay(CapturedOutput output) {
    app.withPropertyValues(
            "mybatis-plus.global-config.sequence.worker-id=1",
            "mybatis-plus.global-config.sequence.datacenter-id=1")
        .run(context -> assertThat(insert(context)).matches(TakeoverTest::isLeased));

    assertThat(output.getAll()).containsOnlyOnce(GIVES_WAY).contains("global-config.sequence.*");
  }

  @Test
  void aStockGeneratorGivesWayInAnyFactoryAndBehindIdWorker() {
    List<SqlSessionFactory> hidden = new ArrayList<>();
    plain
        .withBean(SqlSessionFactory.class, () -> factoryWith(new DefaultIdentifierGenerator(1, 1)))
        .withBean("hidden", Boolean.class, () -> hidden.add(Rows.build(Rows.builder())))
        .withBean(
            "initSequence",
            String.class,
            () -> {
              IdWorker.initSequence(1, 1);
              return "done";
            })
        .withBean("drawnNext", Long.class, IdWorker::getId)
        .run(context ->
            assertThat(
                    List.of(
                        insert(context),
                        Rows.insertItem(hidden.get(0)),
                        context.getBean(Long.class)))
                .allMatch(TakeoverTest::isLeased));
  }

  @ParameterizedTest
  @ValueSource(classes = {OwnEarlier.class, OwnLater.class, OwnIfMissing.class})
  void aGeneratorWithLogicWinsWithAWarning(Class<?> declaration, CapturedOutput output) {
    app.withConfiguration(AutoConfigurations.of(declaration))
        .run(context -> assertThat(List.of(insert(context), IdWorker.getId())).containsOnly(77L));

    assertThat(output.getAll())
        .containsPattern("WARN .*are leased from")
        .containsPattern("MyBatis-Plus: NOT LEASED .*TakeoverTest.Own")
        .doesNotContain(GIVES_WAY);
  }

  @Test
  void idWorkerComesBackFromALateFactoryWhichIsLeasedToo(CapturedOutput output) {
    app.run(context -> {
      SqlSessionFactory late = Rows.build(Rows.builder());

      awaitLeased(IdWorker::getId);
      awaitLeased(() -> Rows.insertItem(late));
      await().until(() -> output.getAll().contains("appeared after the start"));
    });
  }

  @Test
  void idWorkerComesBackFromALateFactoryThatHasItsOwnGenerator() {
    app.run(context -> {
      SqlSessionFactory late = factoryWith(new Own());

      awaitLeased(IdWorker::getId);
      assertThat(Rows.insertItem(late)).isEqualTo(77);
    });
  }

  @Test
  void idWorkerComesBackFromAContextThatHasIdgenOff() {
    app.run(on ->
        app.withPropertyValues("idgen.enabled=false")
            .run(off -> {
              awaitLeased(IdWorker::getId);
              awaitLeased(() -> insert(off));
              on.close();

              assertThat(insert(off)).matches(id -> !isLeased(id));
            }));
  }

  @Test
  void aGeneratorWithLogicThatIsGivenToIdWorkerStaysAndIsReported() {
    app.run(context -> {
      IdWorker.setIdentifierGenerator(new Own());

      assertThat(line(context).leased()).isFalse();
      assertThat(IdWorker.getId()).isEqualTo(77);
    });
  }
}
