package io.idgen.internal.snowflake;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.testing.FakeLeaseServer.Sabotage;
import io.idgen.testing.QuietLogs;
import io.idgen.testing.Seeds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ExtendWith(QuietLogs.class)
class SnowflakeSimulationTest {

  @Test
  void everyScheduleKeepsTheGuarantees() {
    Seeds.runAll(seed -> Schedule.run(seed, Sabotage.NONE));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
  void withoutARuleSomeScheduleCollides(Sabotage sabotage) {
    assertThat(Seeds.firstFailing(Schedule.COLLISION, seed -> Schedule.run(seed, sabotage)))
        .isPresent();
  }
}
