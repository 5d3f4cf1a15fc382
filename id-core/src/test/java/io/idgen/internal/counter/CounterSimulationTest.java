package io.idgen.internal.counter;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.internal.counter.CounterSchedule.Losing;
import io.idgen.testing.FakeSequenceServer.Sabotage;
import io.idgen.testing.QuietLogs;
import io.idgen.testing.Seeds;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@ExtendWith(QuietLogs.class)
class CounterSimulationTest {

  private static OptionalLong firstSeedWith(String failure, Sabotage sabotage) {
    return Seeds.firstFailing(failure, seed -> CounterSchedule.run(seed, Losing.REDIS, sabotage));
  }

  @ParameterizedTest
  @EnumSource(Losing.class)
  void everyScheduleKeepsTheGuarantees(Losing losing) {
    Seeds.runAll(seed -> CounterSchedule.run(seed, losing, Sabotage.NONE));
  }

  @Test
  void countingOnInAnOldCopyRepeatsNumbers() {
    assertThat(firstSeedWith(CounterSchedule.REPEAT, Sabotage.KEEPS_GENERATION)).isPresent();
  }

  @Test
  void raisingOnlyTheCeilingRepeatsNumbers() {
    assertThat(firstSeedWith(CounterSchedule.REPEAT, Sabotage.ONLY_RAISES_CEILING)).isPresent();
  }

  @Test
  void installingForAnEarlierGenerationBreaksTheOrder() {
    assertThat(firstSeedWith(CounterSchedule.DISORDER, Sabotage.NO_GENERATION_CHECK)).isPresent();
  }

  @ParameterizedTest
  @CsvSource({
    "REDIS, COUNTS_WITHOUT_VOUCHING",
    "REDIS_UNDER_TWO_SERVICES, IGNORES_THE_LIMIT",
    "REDIS_UNDER_TWO_SERVICES, SHARES_A_RANGE_WITH_ANY_STORE",
    "DATABASE, KEEPS_NO_MARK",
    "DATABASE, GRANTS_EVERY_CLAIM",
    "EACH_IN_TURN, MARK_IS_NOT_RAISED",
    "EACH_IN_TURN, DATABASE_IS_NOT_RAISED"
  })
  void eachRuleOfTheTwoRecordsIsNeeded(Losing losing, Sabotage sabotage) {
    assertThat(
            Seeds.firstFailing(
                CounterSchedule.REPEAT, seed -> CounterSchedule.run(seed, losing, sabotage)))
        .isPresent();
  }
}
