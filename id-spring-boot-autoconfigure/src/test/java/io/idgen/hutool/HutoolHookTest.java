package io.idgen.hutool;

import static org.assertj.core.api.Assertions.assertThat;

import cn.hutool.core.lang.Pair;
import cn.hutool.core.lang.Singleton;
import cn.hutool.core.lang.Snowflake;
import cn.hutool.core.util.IdUtil;
import io.idgen.IdGenerator;
import io.idgen.report.Coverage;
import io.idgen.report.StartupReport;
import io.idgen.snowflake.SnowflakeLayout;
import io.idgen.testing.Apps;
import java.util.ArrayList;
import java.util.List;
import net.bytebuddy.ByteBuddy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.ApplicationContext;

class HutoolHookTest {

  private final ApplicationContextRunner app =
      Apps.inMemory()
          .withPropertyValues("idgen.snowflake.datacenter-id=9", "idgen.snowflake.worker-id=21");

  private static int slotOf(Snowflake snowflake) {
    return SnowflakeLayout.CLASSIC.slotOf(snowflake.nextId());
  }

  private static Coverage line(ApplicationContext context) {
    return context.getBean(HutoolHook.class).coverage().get(0);
  }

  @Test
  void everySharedSnowflakeDrawsFromTheGenerator() {
    app.run(context -> {
      List<Long> ids = new ArrayList<>();
      for (int worker = 0; worker < 32; worker++) {
        ids.add(IdUtil.getSnowflake(worker).nextId());
        for (int datacenter = 0; datacenter < 32; datacenter++) {
          ids.add(IdUtil.getSnowflake(worker, datacenter).nextId());
        }
        ids.add(context.getBean(IdGenerator.class).nextId());
      }

      assertThat(ids).isSorted().map(SnowflakeLayout.CLASSIC::slotOf).containsOnly(9 * 32 + 21);
      assertThat(line(context).leased()).isTrue();
    });
  }

  @Test
  @ExtendWith(OutputCaptureExtension.class)
  void anExcludedSlotStaysHutools(CapturedOutput output) {
    app.withPropertyValues("idgen.snowflake.excluded-slots=65")
        .run(context -> {
          assertThat(slotOf(IdUtil.getSnowflake(1, 2))).isEqualTo(65);
          assertThat(slotOf(IdUtil.getSnowflake(2, 1))).isEqualTo(9 * 32 + 21);
        });

    assertThat(output.getAll()).containsOnlyOnce("IdUtil.getSnowflake(1, 2) is not leased");
  }

  @Test
  void aSnowflakeInAStaticFieldFollowsToTheNextContext() {
    Snowflake[] kept = new Snowflake[1];
    app.run(context -> kept[0] = IdUtil.getSnowflake(1, 1));

    app.withPropertyValues("idgen.snowflake.worker-id=3")
        .run(context -> assertThat(slotOf(kept[0])).isEqualTo(9 * 32 + 3));
  }

  @Test
  void oneThatWasTakenBeforeTheStartIsReported() {
    Singleton.put(Snowflake.class.getName() + "#4_4", new Snowflake(4, 4));

    app.run(context -> {
      assertThat(line(context).toString()).contains("NOT LEASED", "getSnowflake(4, 4)");
      assertThat(slotOf(IdUtil.getSnowflake(4, 4))).isEqualTo(9 * 32 + 21);
    });
  }

  @Test
  void aClearedSingletonIsReported() {
    app.run(context -> {
      Singleton.destroy();

      assertThat(line(context).leased()).isFalse();
      Singleton.destroy();
    });
  }

  @Test
  void aLaterMajorVersionIsReported() {
    ClassLoader withHutool7 =
        new ByteBuddy()
            .subclass(Object.class)
            .name("cn.hutool.v7.core.data.id.IdUtil")
            .make()
            .load(getClass().getClassLoader())
            .getLoaded()
            .getClassLoader();

    app.withClassLoader(withHutool7)
        .run(context ->
            assertThat(context.getBean(StartupReport.class).libraries().toString())
                .contains("Hutool 7: NOT LEASED"));
  }

  @Test
  void theRangeOfATimeFollowsTheLayout() {
    Apps.inMemory()
        .withPropertyValues("idgen.snowflake.preset=js-safe")
        .run(context -> {
          Snowflake snowflake = IdUtil.getSnowflake(1, 1);
          long id = snowflake.nextId();
          long time = snowflake.getGenerateDateTime(id);
          Pair<Long, Long> tick = new Pair<>(id >> 12 << 12, id | 4095);

          assertThat(snowflake.getIdScopeByTimestamp(time, time)).isEqualTo(tick);
          assertThat(snowflake.getIdScopeByTimestamp(time, time, false)).isEqualTo(tick);
          assertThat(snowflake.getIdScopeByTimestamp(0, Long.MAX_VALUE))
              .isEqualTo(new Pair<>(0L, (1L << 53) - 1));
        });
  }
}
