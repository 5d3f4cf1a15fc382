package io.idgen.internal.snowflake;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.internal.snowflake.Fleet.Node;
import io.idgen.testing.FakeWorld;
import io.idgen.testing.QuietLogs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Stores that cannot vouch for their memory, and memories that come back. */
@ExtendWith(QuietLogs.class)
class LossTest {

  private final Fleet fleet = new Fleet();

  private Node startOnSlotZero() {
    return fleet.start(settings -> settings.pin(0, 0));
  }

  private static long losses(Node node) {
    return node.generator().status().lease().dataLosses();
  }

  private long endOfSlotZero() {
    return fleet.server.records().get(0).until();
  }

  @Test
  void withoutVouchingANewcomerStartsAtOnceAboveAllThatALeadingHolderWasGranted() {
    fleet.server.neverNoticeLosses();
    Node first = startOnSlotZero();
    assertThat(fleet.world.millis() - FakeWorld.START_MILLIS).isLessThan(20);
    fleet.world.passMillis(3_000);
    long forgotten = endOfSlotZero();
    first.network().cut(true);

    fleet.server.wipe();

    assertThat(startOnSlotZero().nextMillis())
        .isGreaterThanOrEqualTo(forgotten)
        .as("the horizon and the margin")
        .isGreaterThan(fleet.server.now() + 11_990);
  }

  @Test
  void withoutVouchingAnExpiredRecordOfOnesOwnProvesNothing() {
    fleet.server.neverNoticeLosses();
    Node sleeper = startOnSlotZero();
    fleet.world.passMillis(15_000);
    sleeper.process().freeze();
    fleet.server.snapshot();
    long ownEnd = endOfSlotZero();
    Node heir = startOnSlotZero();
    fleet.world.passMillis(15_000);
    heir.process().freeze();
    long forgotten = endOfSlotZero();

    fleet.server.rollBack();
    sleeper.process().thaw();
    fleet.world.passMillis(6_000);

    assertThat(fleet.server.records().get(0).from()).isGreaterThanOrEqualTo(forgotten);
    long tick = sleeper.nextMillis();
    assertThat(tick < ownEnd || tick >= forgotten).isTrue();
  }

  @Test
  void withoutVouchingALostRenewalIsCountedOnce() {
    fleet.server.neverNoticeLosses();
    Node node = fleet.start();
    fleet.world.passMillis(15_000);
    fleet.server.snapshot();
    fleet.world.passMillis(3_000);
    assertThat(losses(node)).isZero();

    fleet.server.rollBack();
    fleet.world.passMillis(5_000);

    assertThat(losses(node)).isOne();
  }

  @Test
  void aNewSinceWithNothingLostIsNoLoss() {
    Node node = fleet.start();
    fleet.world.passMillis(3_000);

    fleet.server.snapshot();
    fleet.server.rollBack();
    fleet.world.passMillis(30_000);

    assertThat(losses(node)).isZero();
    assertThat(node.nextMillis()).isEqualTo(fleet.server.now());
  }

  @Test
  void aMemoryThatAProxyBringsBackIsALossEachTime() {
    Node mover = startOnSlotZero();
    Runnable toOtherServer = fleet.server::wipe;
    for (int move = 0; move < 4; move++) {
      // Somebody else is granted the slot on this server, and the key moves away from it.
      mover.process().freeze();
      Node other = startOnSlotZero();
      fleet.world.passMillis(15_000);
      mover.process().thaw();
      fleet.world.passMillis(1_000);
      other.process().freeze();
      long grantedToOther = endOfSlotZero();
      Runnable back = fleet.server.wayBack();

      toOtherServer.run();
      fleet.world.passMillis(2_000);

      assertThat(fleet.server.records().get(0).from()).isGreaterThanOrEqualTo(grantedToOther);
      assertThat(mover.slotsHeld()).isOne();
      toOtherServer = back;
    }
  }
}
