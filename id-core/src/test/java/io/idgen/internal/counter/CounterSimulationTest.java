package io.idgen.internal.counter;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.testing.FakeSequenceServer.Sabotage;
import io.idgen.testing.QuietLogs;
import io.idgen.testing.Seeds;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(QuietLogs.class)
class CounterSimulationTest {

  private static OptionalLong firstSeedWith(String failure, Sabotage sabotage) {
    return Seeds.firstFailing(failure, seed -> CounterSchedule.run(seed, sabotage));
  }

  @Test
  void everyScheduleKeepsTheGuarantees() {
    Seeds.runAll(seed -> CounterSchedule.run(seed, Sabotage.NONE));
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
}
