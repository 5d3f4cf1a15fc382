package io.idgen.internal.snowflake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.InstanceOfAssertFactories.LONG;

import io.idgen.IdUnavailableException;
import io.idgen.internal.snowflake.Fleet.Node;
import io.idgen.internal.support.Job;
import io.idgen.internal.support.Run;
import io.idgen.snowflake.DecodedId;
import io.idgen.snowflake.SnowflakeLayout;
import io.idgen.snowflake.SnowflakeSettings;
import io.idgen.testing.FakeWorld;
import io.idgen.testing.QuietLogs;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Timestamps under clock steps, outages and losses of data. */
@ExtendWith(QuietLogs.class)
class TimeTest {

  private final Fleet fleet = new Fleet();

  @ParameterizedTest
  @ValueSource(longs = {16, -16, 1_000, -1_000, 60_000, -60_000, 86_400_000, -86_400_000})
  void aStepOfTheHostsClockChangesNothing(long step) {
    Node node = fleet.start();
    List<Long> ids = new ArrayList<>(List.of(node.generator().nextId()));

    node.process().stepWallClock(step);
    for (int i = 0; i < 300; i++) {
      ids.add(node.generator().nextId());
      fleet.world.passMillis(100);
      assertThat(node.nextMillis()).isEqualTo(fleet.server.now());
    }

    assertThat(ids).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void aPollMovesOnWithTheClock() {
    LeasedSnowflake generator = fleet.start().generator();
    long id = generator.nextId();

    assertThat(generator.poll()).isEqualTo(id + 1);
    fleet.world.passMillis(2);
    SnowflakeLayout layout = generator.layout();
    assertThat(layout.tickOf(generator.poll())).isEqualTo(layout.tickOf(id) + 2);
  }

  @Test
  void aPollGivesNothingWhereACallWouldWait() {
    LeasedSnowflake generator = fleet.start().generator();
    generator.nextId();
    generator.forget();
    Instant before = generator.storeClock().instant();

    assertThat(generator.poll()).isEqualTo(Run.NONE);
    assertThat(generator.storeClock().instant()).isEqualTo(before);
  }

  @Test
  void ordinaryCallsNeverReachTheStore() {
    Node node = fleet.start();
    int calls = node.network().calls();

    for (int i = 0; i < 60_000; i++) {
      node.generator().nextId();
      fleet.world.passMillis(1);
    }

    assertThat(node.network().calls() - calls).as("a read and a write a second").isEqualTo(120);
  }

  @Test
  void callsInEachMillisecondOfAnOutageLeaveTheReserveAlone() {
    Node node = fleet.start();
    node.network().cut(true);

    for (int i = 0; i < 12_000; i++) {
      node.generator().nextId();
      fleet.world.passMillis(1);
    }

    assertThat(node.generator().status().reserveIds()).isGreaterThan(4_990 * 4_096);
  }

  @ParameterizedTest(name = "timestamps {0}")
  @ValueSource(strings = {"are right", "lead", "lag"})
  void anOrdinaryCallReadsTheClockOnce(String timestamps) {
    if (timestamps.equals("lead")) {
      fleet.server.wipe();
    }
    Node node = fleet.start();
    node.generator().nextIds(3 * 4_096);
    node.network().cut(timestamps.equals("lag"));
    fleet.world.passMillis(timestamps.equals("lag") ? 6_000 : 10);

    int withOneReading = 0;
    for (int i = 0; i < 4_000; i++) {
      fleet.world.passNanos(i % 2 == 0 ? 1_100_000 : 2_000);
      long before = node.process().readings();
      node.generator().nextId();
      withOneReading += node.process().readings() - before == 1 ? 1 : 0;
    }

    assertThat(withOneReading).as("all but the few that spend a run").isGreaterThan(3_950);
  }

  @Test
  void anErrorAnywhereInABurstLeavesTheClockInUse() {
    Node node = fleet.start();
    for (int after = 0; after < 8; after++) {
      node.process().injectErrors(after, 1);
      try {
        node.generator().nextIds(2 * 4_096);
      } catch (FakeWorld.InjectedError e) {
        // The burst is lost.
      }
      fleet.world.passMillis(2_000);
      node.process().injectErrors(0, 0);

      assertThat(node.nextMillis()).isEqualTo(fleet.server.now());
    }
  }

  @Test
  void renewalsThatNeitherSucceedNorFailShowAsStalled() {
    Node node = fleet.start();
    node.network().cut(true);
    fleet.world.passMillis(60_000);
    assertThat(node.generator().status().lease().stalled()).as("in an outage").isFalse();

    node.process().freeze();
    fleet.world.passMillis(16_000);
    assertThat(node.generator().status().lease().stalled()).isTrue();

    node.process().thaw();
    fleet.world.passMillis(1);
    assertThat(node.generator().status().lease().stalled()).isFalse();
  }

  @Test
  void aStoreClockThatStepsIsFollowedFromTheNextRenewal() {
    Node node = fleet.start();
    node.next();

    fleet.server.stepClock(700);
    fleet.world.passMillis(1_001);

    assertThat(node.nextMillis()).isEqualTo(fleet.server.now());
  }

  @ParameterizedTest(name = "with a run open: {0}")
  @ValueSource(booleans = {false, true})
  void aCallerPausedAfterReadingTheClockKeepsOffTheTicksOfWhoHeldItsSlotMeanwhile(
      boolean runIsOpen) {
    Node paused = fleet.start(settings -> settings.pin(0, 0));
    if (runIsOpen) {
      paused.next();
    }
    paused.network().cut(true);
    fleet.world.passMillis(15_000);
    Node other = fleet.start(settings -> settings.pin(0, 0));
    long othersTick = other.nextMillis();
    other.process().freeze();

    long tick =
        paused
            .process()
            .pausing(
                () -> {
                  paused.network().cut(false);
                  fleet.world.passMillis(15_000);
                },
                paused::nextMillis);

    assertThat(paused.slotsHeld()).isOne();
    assertThat(tick).isGreaterThanOrEqualTo(othersTick + 10_000);
  }

  @Test
  void aCallInTheMiddleOfForgettingLeavesNothingOfTheOldGrants() {
    Node node = fleet.start();
    List<DecodedId> meanwhile = new ArrayList<>();

    node.process()
        .pausing(
            () -> meanwhile.add(node.next()),
            () -> {
              node.generator().forget();
              return null;
            });

    assertThat(meanwhile).hasSize(1);
    assertThatThrownBy(node::next)
        .as("the rest of that tick")
        .isInstanceOf(IdUnavailableException.class);
    fleet.world.passMillis(1);
    assertThatThrownBy(node::next).as("the next tick").isInstanceOf(IdUnavailableException.class);
  }

  @Test
  void theReserveCarriesFiveHoursAtAThousandASecond() {
    Node node = fleet.start();
    node.network().cut(true);
    long last = 0;

    for (int second = 0; second < 5 * 3_600; second++) {
      long[] ids = node.generator().nextIds(1_000);
      assertThat(ids[0]).isGreaterThan(last);
      last = ids[999];
      fleet.world.passMillis(1_000);
    }
    assertThat(node.generator().status().lagMillis()).isGreaterThan(17_000_000);

    node.network().cut(false);
    fleet.world.passMillis(600);
    assertThat(node.nextMillis()).isEqualTo(fleet.server.now());
  }

  @Test
  void withTheReserveUsedUpCallsFailAtOnceAndThenRecover() {
    Node node = fleet.start(settings -> settings.bits(5, 5, 4));
    node.network().cut(true);
    fleet.world.passMillis(60_000);
    node.generator().nextIds(5_000 * 16);
    long before = fleet.world.millis();

    assertThatThrownBy(() -> node.generator().nextIds(17))
        .isInstanceOf(IdUnavailableException.class)
        .hasMessageContainingAll("reserve is used up", "no answer");
    assertThat(fleet.world.millis()).isEqualTo(before);
    assertThat(node.generator().status().available()).isFalse();

    node.network().cut(false);
    fleet.world.passMillis(600);
    assertThat(node.nextMillis()).isEqualTo(fleet.server.now());
  }

  @Test
  void maxLagThrowsRatherThanIssueAnOldTimestamp() {
    Node node = fleet.start(settings -> settings.maxLag(Duration.ofSeconds(2)));
    node.network().cut(true);

    for (int i = 0; i < 119; i++) {
      fleet.world.passMillis(100);
      assertThat(fleet.server.now() - node.nextMillis()).isBetween(0L, 2_000L);
    }
    fleet.world.passMillis(200);

    assertThatThrownBy(node::next).hasMessageContaining("idgen.snowflake.max-lag of 2000 ms");
  }

  @Test
  void maxLagHoldsBetweenARenewalsReadAndItsWrite() {
    Node node = fleet.start(settings -> settings.maxLag(Duration.ofSeconds(1)));
    List<Long> lags = new ArrayList<>();
    node.network().holdUp(2, () -> lags.add(fleet.server.now() - node.nextMillis()));

    fleet.server.stepClock(1_900);
    fleet.world.passMillis(1_001);

    assertThat(lags).singleElement(LONG).isBetween(0L, 1_000L);
  }

  @Test
  void aStoreClockPastBeliefIsIgnored() {
    Node node = fleet.start();
    fleet.server.stepClock(Duration.ofDays(365).toMillis());
    fleet.world.passMillis(20_000);

    assertThat(node.nextMillis()).isLessThan(fleet.world.millis());
    assertThat(node.generator().status().lease().problem()).contains("more than 5 minutes apart");

    fleet.server.mendClock();
    fleet.world.passMillis(1_000);
    assertThat(node.nextMillis()).isEqualTo(fleet.world.millis());
  }

  @Test
  void aPassingJumpOfTheStoresClockIsRiddenOut() {
    Node node = fleet.start(settings -> settings.bits(0, 7, 5));
    fleet.server.stepClock(240_000);
    for (int i = 0; i < 10_000; i++) {
      if (i == 3_000) {
        fleet.server.stepClock(-240_000);
      }
      assertThat(node.nextMillis() - fleet.world.millis()).isBetween(-10L, 10L);
      fleet.world.passMillis(1);
    }
    assertThat(node.network().calls()).isLessThan(40);
  }

  @Test
  void readingsOfOneJumpDoNotConfirmAnother() {
    Node node = fleet.start();
    fleet.server.stepClock(10_000);
    fleet.world.passMillis(14_000);

    fleet.server.stepClock(230_000);
    fleet.world.passMillis(3_000);

    assertThat(node.generator().storeClock().millis()).isEqualTo(fleet.world.millis());
  }

  @Test
  void stepsThatLastAreFollowedButNeverPastFiveMinutes() {
    Node node = fleet.start();
    for (int step = 0; step < 6; step++) {
      fleet.server.stepClock(280_000);
      fleet.world.passMillis(20_000);
      assertThat(node.nextMillis() - fleet.world.millis()).isBetween(100_000L, 280_000L);
    }
  }

  @Test
  void smallStepsCannotAddUpPastFiveMinutes() {
    Node node = fleet.start();
    for (int step = 0; step < 200; step++) {
      fleet.server.stepClock(1_900);
      fleet.world.passMillis(1_000);
      assertThat(node.nextMillis() - fleet.world.millis()).isLessThanOrEqualTo(300_000L);
    }
  }

  @Test
  void callersWhoFindNoTickDoNotFloodTheStore() {
    fleet.server.wipe();
    Node node = fleet.start(settings -> settings.bits(0, 0, 5));
    fleet.server.stepClock(-1_500);

    List<Integer> callsAfter100Millis = new ArrayList<>();
    fleet
        .world
        .newProcess()
        .newJob(() -> callsAfter100Millis.add(node.network().calls()) ? Job.NEVER : 0)
        .runAfter(100_000_000);
    int before = node.network().calls();

    node.generator().nextIds(1_000);

    assertThat(callsAfter100Millis.get(0) - before).isLessThan(10);
  }

  @Test
  void aHolderThatJoinedDuringAJumpFailsAtOnceWhenDryAndSaysUntilWhen() {
    fleet.server.wipe();
    fleet.server.stepClock(240_000);
    Node node = fleet.start(settings -> settings.bits(0, 7, 5));
    fleet.server.stepClock(-240_000);
    fleet.world.passMillis(5_000);
    long before = fleet.world.millis();

    assertThatThrownBy(() -> node.generator().nextIds(1_000))
        .hasMessageContaining("grants no tick of pool 'test:default' until 2027-01-02T00:04:00");
    assertThat(fleet.world.millis() - before).isLessThan(10);
  }

  @Test
  void aStoreClockFarBehindIsNotFollowed() {
    Node node = fleet.start();
    fleet.server.stepClock(-Duration.ofDays(1).toMillis());
    fleet.world.passMillis(3_000);

    assertThat(node.generator().storeClock().millis()).isEqualTo(fleet.world.millis());
    assertThat(node.generator().status().lease().problem()).contains("more than 5 minutes apart");
  }

  @Test
  void aStartThatAFutureSinceBlocksSaysWhyAndUntilWhen() {
    fleet.server.stepClock(240_000);
    fleet.server.wipe();
    fleet.start().process().freeze();
    fleet.server.stepClock(-240_000);

    assertThatThrownBy(fleet::start)
        .hasMessageContainingAll("until 2027-01-02T00:04:00Z", "now shows 2027-01-02T00:00:00");
    assertThat(fleet.world.millis() - FakeWorld.START_MILLIS).isLessThan(100);
  }

  @Test
  void onANewStoreTimestampsLeadAndCatchUpEvenUnderLoad() {
    fleet.server.wipe();
    Node node = fleet.start(settings -> settings.bits(5, 5, 4).maxSlots(1));
    assertThat(fleet.world.millis() - FakeWorld.START_MILLIS).isLessThan(10);
    assertThat(node.nextMillis() - fleet.server.now()).isBetween(11_990L, 12_000L);

    while (fleet.world.millis() - FakeWorld.START_MILLIS < 24_100) {
      node.generator().nextIds(100);
    }

    assertThat(node.nextMillis() - fleet.server.now()).isBetween(0L, 10L);
  }

  @Test
  void aJsSafeLayoutThatRunsOutThrowsAndNeverGoesPast53Bits() {
    long epoch = FakeWorld.START_MILLIS + 50 - (1L << 31);
    Node node =
        fleet.start(settings ->
            settings
                .with(s -> s.setPreset(SnowflakeSettings.Preset.JS_SAFE))
                .bits(0, 7, 15)
                .epoch(epoch));
    fleet.world.passMillis(49);
    assertThat(node.generator().nextId()).isBetween((1L << 53) - (1L << 22), (1L << 53) - 1);

    fleet.world.passMillis(1);

    assertThatThrownBy(node::next).hasMessageContaining("ran out");
  }

  @Test
  void aLayoutThatRunsOutThrowsAndNeverGoesNegative() {
    long epoch = FakeWorld.START_MILLIS + 50 - (1L << 31);
    Node node = fleet.start(settings -> settings.bits(5, 5, 22).epoch(epoch));
    fleet.world.passMillis(49);
    assertThat(node.generator().nextId()).isGreaterThan(Long.MAX_VALUE - (1L << 32));

    fleet.world.passMillis(1);

    assertThatThrownBy(node::next)
        .isInstanceOf(IdUnavailableException.class)
        .hasMessageContaining("ran out");
  }
}
