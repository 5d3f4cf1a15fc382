package io.idgen.internal.snowflake;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.testing.FakeLeaseServer.Sabotage;
import io.idgen.testing.QuietLogs;
import io.idgen.testing.Seeds;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(QuietLogs.class)
class SnowflakeSimulationTest {

  @ParameterizedTest(name = "the store vouches for its memory: {0}")
  @ValueSource(booleans = {true, false})
  void everyScheduleKeepsTheGuarantees(boolean vouches) {
    Seeds.runAll(seed -> Schedule.run(seed, Sabotage.NONE, vouches));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
  void withoutARuleSomeScheduleCollides(Sabotage sabotage) {
    assertThat(Seeds.firstFailing(Schedule.COLLISION, seed -> Schedule.run(seed, sabotage, true)))
        .isPresent();
  }
}
