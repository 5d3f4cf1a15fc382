package io.idgen.internal.counter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.IdUnavailableException;
import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.counter.MemoryCounterStore;
import io.idgen.counter.SequenceStore;
import io.idgen.internal.support.SystemPlatform;
import io.idgen.support.StoreKey;
import io.idgen.testing.CounterSetup;
import io.idgen.testing.FakeNetwork;
import io.idgen.testing.FakeSequenceServer;
import io.idgen.testing.FakeSequenceServer.Sabotage;
import io.idgen.testing.FakeWorld;
import io.idgen.testing.Together;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class SequenceGeneratorTest {

  private final FakeWorld world = new FakeWorld(1);
  private final FakeNetwork toDatabase = new FakeNetwork(world);
  private final CounterStore memory = new MemoryCounterStore();
  private final CounterStore database =
      (key, floor, count) -> toDatabase.send(() -> memory.advance(key, floor, count));
  private final SequenceStore redis = new FakeSequenceServer("r", world::millis, Sabotage.NONE);
  private final CounterSetup settings = new CounterSetup(new StoreKey("t", "n"));

  private SequenceGenerator start(CounterStore durable, SequenceStore fast) {
    return settings.sequence(new CounterStores(durable, fast), world.newProcess());
  }

  @Test
  void instancesTakeTurnsWithoutAGapAndARestartLeavesNone() {
    settings.steps(4L, null);
    SequenceGenerator steady = start(database, redis);

    for (long expected = 1; expected < 400; expected += 4) {
      assertThat(steady.nextId()).isEqualTo(expected);
      assertThat(start(database, redis).nextIds(3)).startsWith(expected + 1).endsWith(expected + 3);
    }
  }

  @Test
  void sitesWithTheirOwnOffsetsNeverMeet() {
    settings.offsetAndStride(1, 5);
    SequenceGenerator one = start(database, redis);
    settings.offsetAndStride(2, 5);
    SequenceGenerator two = start(new MemoryCounterStore(), null);

    assertThat(one.nextIds(3)).containsExactly(1, 6, 11);
    assertThat(two.nextIds(3)).containsExactly(2, 7, 12);
    assertThat(one.nextId()).isEqualTo(16);
  }

  @Test
  void withTheDatabaseDownItFinishesItsRangeThenThrowsThenRecovers() {
    SequenceGenerator sequence = start(database, redis);
    toDatabase.cut(true);

    assertThat(sequence.nextIds(1_000)).endsWith(1_000);
    assertThatThrownBy(sequence::nextId)
        .isInstanceOf(IdUnavailableException.class)
        .hasMessageContaining("the counter store fails");
    assertThat(sequence.status().available()).isFalse();

    toDatabase.cut(false);
    world.passMillis(1_000);
    assertThat(sequence.status().available()).isTrue();
    assertThat(sequence.nextId()).isEqualTo(1_001);
  }

  @Test
  void anInstanceWithoutItsDatabaseLeavesTheFetchingToOthers() {
    SequenceGenerator cutOff = start(database, redis);
    SequenceGenerator healthy = start(memory, redis);
    toDatabase.cut(true);
    cutOff.nextIds(1_000);
    assertThatThrownBy(cutOff::nextId).isInstanceOf(IdUnavailableException.class);
    long before = world.millis();

    assertThat(healthy.nextId()).isEqualTo(1_001);
    assertThat(world.millis() - before).isLessThan(10);
  }

  @Test
  void aDurableStoreThatIsBehindRedisIsBroughtUp() {
    start(database, redis).nextIds(900);

    SequenceGenerator behind = start(new MemoryCounterStore(), redis);

    assertThat(behind.nextIds(500)[0]).isGreaterThan(900);
    assertThat(behind.status().dataLosses()).isPositive();
  }

  @Test
  void waitingCallersShareRoundTripsAndStayInOrderAcrossProcesses() {
    AtomicInteger roundTrips = new AtomicInteger();
    CounterStore slow =
        (key, floor, count) -> {
          roundTrips.incrementAndGet();
          CounterRange range = memory.advance(key, floor, count);
          LockSupport.parkNanos(2_000_000);
          return range;
        };
    try (SystemPlatform process = new SystemPlatform("test")) {
      CounterStores stores = new CounterStores(slow, null);
      SequenceGenerator[] processes = {
        settings.sequence(stores, process), settings.sequence(stores, process)
      };
      AtomicLong highestReturned = new AtomicLong();

      Together.run(
          64,
          thread -> {
            for (int i = 0; i < 50; i++) {
              long before = highestReturned.get();
              long id = processes[thread % 2].nextId();
              assertThat(id).isGreaterThan(before);
              highestReturned.accumulateAndGet(id, Math::max);
            }
            return thread;
          });

      assertThat(highestReturned).hasValue(3_200);
      assertThat(roundTrips).hasValueLessThan(1_600);
    }
  }
}
