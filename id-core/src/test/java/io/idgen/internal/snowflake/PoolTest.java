package io.idgen.internal.snowflake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.IdSetupException;
import io.idgen.internal.snowflake.Fleet.Node;
import io.idgen.lease.PoolMember;
import io.idgen.snowflake.DecodedId;
import io.idgen.testing.FakeWorld;
import io.idgen.testing.QuietLogs;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Who gets which slot, and who is refused. */
@ExtendWith(QuietLogs.class)
class PoolTest {

  private final Fleet fleet = new Fleet();

  private static int slot(Node node) {
    DecodedId id = node.next();
    return id.datacenterId() * 32 + id.workerId();
  }

  @Test
  void twoThousandComeAndGoWithoutGettingALiveHoldersSlot() {
    Node survivor = fleet.start();
    int slot = slot(survivor);

    for (int i = 0; i < 2_000; i++) {
      Node visitor = fleet.start();
      assertThat(slot(visitor)).isNotEqualTo(slot);
      visitor.generator().stop();
      fleet.world.passMillis(50);
    }
    assertThat(slot(survivor)).isEqualTo(slot);
    assertThat(fleet.server.records()).hasSizeGreaterThan(700);
  }

  @Test
  void aNewcomerWaitsForADeadHoldersRecordToRunOut() {
    Node dead = fleet.start(settings -> settings.pin(3, 7));
    dead.process().freeze();

    Node heir = fleet.start(settings -> settings.pin(3, 7));

    assertThat(fleet.world.millis() - FakeWorld.START_MILLIS).isBetween(10_000L, 10_500L);
    assertThat(slot(heir)).isEqualTo(3 * 32 + 7);
    // The old holder wakes, and has only ticks from before its heir's.
    assertThat(dead.generator().nextId()).isLessThan(heir.generator().nextId());
  }

  @Test
  void aFullPoolIsRefusedOnceItsHoldersAreSeenToRenew() {
    Node first = fleet.start(settings -> settings.bits(0, 1, 12));
    Node second = fleet.start(settings -> settings.bits(0, 1, 12));

    assertThatThrownBy(() -> fleet.start(settings -> settings.bits(0, 1, 12)))
        .isInstanceOf(IdSetupException.class)
        .hasMessageContainingAll(
            "is full", first.process().processName(), second.process().processName());
    assertThat(fleet.world.millis() - FakeWorld.START_MILLIS).isBetween(1_000L, 2_000L);
  }

  @Test
  void aHolderThatLostItsSlotTakesAnother() {
    Node sleeper = fleet.start();
    DecodedId before = sleeper.next();
    sleeper.process().freeze();
    fleet.start(settings -> settings.pin(before.datacenterId(), before.workerId()));

    sleeper.process().thaw();
    fleet.world.passMillis(1_000);

    assertThat(slot(sleeper)).isNotEqualTo(before.datacenterId() * 32 + before.workerId());
    assertThat(sleeper.nextMillis()).isEqualTo(fleet.server.now());
  }

  @Test
  void anotherLayoutOrEpochIsRefusedWhileAHolderLives() {
    Node holder = fleet.start();

    assertThatThrownBy(() -> fleet.start(settings -> settings.bits(4, 6, 12)))
        .hasMessageContainingAll("41/5/5/12@", "41/4/6/12@", "idgen.snowflake");
    assertThatThrownBy(() -> fleet.start(settings -> settings.epoch(1_600_000_000_000L)))
        .hasMessageContainingAll("@1288834974657", "@1600000000000");

    holder.generator().stop();
    fleet.world.passMillis(10_000);
    assertThat(fleet.start(settings -> settings.bits(4, 6, 12)).slotsHeld()).isOne();
  }

  @Test
  void aRunningHolderGoesOnBesideAnotherLayout() {
    Node holder = fleet.start();
    fleet.server.wipe();
    fleet.start(settings -> settings.bits(4, 6, 12));

    fleet.world.passMillis(30_000);

    assertThat(holder.nextMillis()).isEqualTo(fleet.server.now());
  }

  @Test
  void whereOneKeepsToADatacenterNewcomersMust() {
    Node unpinned = fleet.start();
    List<Node> pinned =
        IntStream.range(0, 20).mapToObj(i -> fleet.start(each -> each.pin(9, null))).toList();

    assertThat(pinned).allSatisfy(node -> assertThat(node.next().datacenterId()).isEqualTo(9));
    assertThatThrownBy(fleet::start).hasMessageContaining("idgen.snowflake.datacenter-id");
    assertThat(unpinned.generator().members()).hasSize(21).filteredOn(PoolMember::self).hasSize(1);
  }

  @Test
  void newcomersHonourALiveHoldersExclusions() {
    Node holder = fleet.start(settings -> settings.excludedSlots("0-1000, 1002 - 1021"));

    assertThat(List.of(slot(holder), slot(fleet.start()), slot(fleet.start())))
        .containsExactlyInAnyOrder(1001, 1022, 1023);
    assertThatThrownBy(() -> fleet.start(settings -> settings.pin(0, 5)))
        .hasMessageContaining("exclude all of the slots 5");
  }

  @Test
  void clocksThatDisagreeStopTheStartAndShowBoth() {
    fleet.server.stepClock(301_000);
    assertThatThrownBy(fleet::start)
        .hasMessageContainingAll("2027-01-02T00:05:01Z", "2027-01-02T00:00:00Z");

    fleet.server.stepClock(-602_000);
    assertThatThrownBy(fleet::start)
        .hasMessageContainingAll("2027-01-01T23:54:59Z", "2027-01-02T00:00:00Z");
    assertThat(fleet.server.records()).isEmpty();
  }

  @Test
  void sustainedDemandWidensAndCalmNarrows() {
    Node node = fleet.start();
    node.generator().nextIds(40_000);
    assertThat(node.slotsHeld()).as("after a burst").isOne();

    long start = fleet.world.millis();
    long[] ids = node.generator().nextIds(10_000_000);

    assertThat(ids).isSorted();
    assertThat(node.slotsHeld()).isEqualTo(64);
    assertThat(fleet.world.millis() - start).isLessThan(120);
    assertThat(node.nextMillis() - fleet.server.now()).isBetween(0L, 10L);

    fleet.world.passMillis(15_000);
    assertThat(node.generator().members()).hasSize(1);
  }

  @Test
  void wideningLeavesOverHalfOfTheOpenSlotsFree() {
    Node inDatacenter = fleet.start(settings -> settings.pin(1, null));
    Node pinned = fleet.start(settings -> settings.pin(2, 0));
    Node limited = fleet.start(settings -> settings.pin(3, null).maxSlots(3));

    assertThat(slotsUnderLoad(inDatacenter)).isEqualTo(15);
    assertThat(slotsUnderLoad(pinned)).isOne();
    assertThat(slotsUnderLoad(limited)).isEqualTo(3);
  }

  @Test
  void loadThatComesAndGoesStaysWithinMaxSlots() {
    Node node = fleet.start(settings -> settings.bits(5, 5, 4).maxSlots(8));

    for (int burst = 0; burst < 5; burst++) {
      node.generator().nextIds(200_000);
      assertThat(node.generator().members()).hasSize(8);
      fleet.world.passMillis(3_000);
      assertThat(node.slotsHeld()).isOne();
    }
  }

  private static int slotsUnderLoad(Node node) {
    node.generator().nextIds(3_000_000);
    return node.slotsHeld();
  }
}
