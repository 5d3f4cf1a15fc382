package io.idgen.mybatisplus;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.baomidou.mybatisplus.core.toolkit.Sequence;
import io.idgen.internal.snowflake.LeasedSnowflake;
import io.idgen.lease.LeaseStore;
import io.idgen.lease.MemoryLeaseStore;
import io.idgen.support.StoreKey;
import io.idgen.testing.FakeWorld;
import io.idgen.testing.SnowflakeSetup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * The roll-out recipes of the operations page, beside MyBatis-Plus's own generator on a fake clock.
 * Two pods count as colliding once they write the same timestamp and slot, whatever the sequence.
 */
class RollOutTest {

  private static final long EPOCH_A_WEEK_EARLIER = 1288230174657L;

  private final FakeWorld world = new FakeWorld(7);
  private final LeaseStore store = new MemoryLeaseStore(world::millis);
  private final List<LeasedSnowflake> running = new ArrayList<>();
  private final Set<Long> byOldPods = new HashSet<>();
  private final Set<Long> byNewPods = new HashSet<>();

  @Test
  void withoutARecipeANewPodTakesAnOldPodsSlot() {
    serve(oldPods(0, 1024), newPods(1, settings()));

    assertThat(collisions()).isNotEmpty();
  }

  @Test
  void excludingTheDatacentersOfRecentIdsCoversOldPodsThatRestartInPlace() {
    String excluded =
        IntStream.of(100, 101, 517, 1023)
            .mapToLong(slot -> oldPod(slot).getAsLong() >> 17 & 31)
            .distinct()
            .mapToObj(datacenter -> datacenter * 32 + "-" + (datacenter * 32 + 31))
            .collect(joining(","));
    List<LongSupplier> onAnyWorker = oldPods(96, 128);
    onAnyWorker.addAll(oldPods(512, 544));
    onAnyWorker.addAll(oldPods(992, 1024));

    List<LongSupplier> onEveryOtherSlot = newPods(1024 - 96, settings().excludedSlots(excluded));

    serve(onAnyWorker, onEveryOtherSlot);
    assertThat(collisions()).isEmpty();

    serve(List.of(oldPod(700)), onEveryOtherSlot);
    assertThat(collisions()).as("with an old pod that came back elsewhere").isNotEmpty();
  }

  @Test
  void anEarlierEpochIsSafeWhereverOldPodsMoveUntilTheirClockReachesIt() {
    long firstNewPod = world.millis();
    serve(oldPods(0, 1024), newPods(8, settings().epoch(EPOCH_A_WEEK_EARLIER)));
    running.forEach(LeasedSnowflake::stop);
    world.pass(Duration.ofDays(7).minusSeconds(1));
    serve(oldPods(0, 1024), List.of());
    assertThat(byOldPods.stream().max(Long::compare).orElseThrow())
        .isLessThan(byNewPods.stream().min(Long::compare).orElseThrow());

    world.passMillis(firstNewPod + Duration.ofDays(7).toMillis() - world.millis());
    serve(oldPods(0, 1024), List.of());
    assertThat(collisions()).isNotEmpty();
  }

  private static SnowflakeSetup settings() {
    return new SnowflakeSetup(new StoreKey("test", "default"));
  }

  private List<LongSupplier> newPods(int count, SnowflakeSetup settings) {
    List<LongSupplier> pods = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      LeasedSnowflake pod = settings.start(store, world.newProcess());
      running.add(pod);
      pods.add(pod::nextId);
    }
    return pods;
  }

  private List<LongSupplier> oldPods(int firstSlot, int endSlot) {
    return new ArrayList<>(IntStream.range(firstSlot, endSlot).mapToObj(this::oldPod).toList());
  }

  private LongSupplier oldPod(int slot) {
    return new Sequence(slot % 32, slot / 32) {
          @Override
          protected long timeGen() {
            return world.millis();
          }
        }
        ::nextId;
  }

  /** Lets each pod issue an ID in each of 20 milliseconds. */
  private void serve(List<LongSupplier> oldPods, List<LongSupplier> newPods) {
    for (int i = 0; i < 20; i++) {
      oldPods.forEach(pod -> byOldPods.add(pod.getAsLong() >> 12));
      newPods.forEach(pod -> byNewPods.add(pod.getAsLong() >> 12));
      world.passMillis(1);
    }
  }

  private List<Long> collisions() {
    return byNewPods.stream().filter(byOldPods::contains).toList();
  }
}
