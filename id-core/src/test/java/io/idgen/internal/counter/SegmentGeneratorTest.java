package io.idgen.internal.counter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.IdSetupException;
import io.idgen.IdUnavailableException;
import io.idgen.counter.CounterStore;
import io.idgen.counter.MemoryCounterStore;
import io.idgen.internal.support.SystemPlatform;
import io.idgen.support.StoreKey;
import io.idgen.testing.CounterSetup;
import io.idgen.testing.FakeNetwork;
import io.idgen.testing.FakeWorld;
import io.idgen.testing.Together;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SegmentGeneratorTest {

  private final FakeWorld world = new FakeWorld(1);
  private final FakeNetwork network = new FakeNetwork(world);
  private final CounterStore memory = new MemoryCounterStore();
  private final List<Long> fetched = new ArrayList<>();
  private final CounterSetup settings = new CounterSetup(new StoreKey("t", "n"));

  private SegmentGenerator start(CounterSetup settings) {
    CounterStore store =
        (key, floor, count) ->
            network.send(() -> {
              if (key.name().equals("n")) {
                fetched.add(count);
              }
              return memory.advance(key, floor, count);
            });
    SegmentGenerator segment = settings.segment(store, world.newProcess());
    segment.start();
    return segment;
  }

  @Test
  void fiveThousandIdsAtStepHundredTakeAFewRoundTrips() {
    SegmentGenerator segment = start(settings.steps(100L, null));

    assertThat(LongStream.generate(segment::nextId).limit(5_000).toArray())
        .isEqualTo(LongStream.rangeClosed(1, 5_000).toArray());
    assertThat(fetched).containsExactly(100L, 400L, 1_600L, 6_400L);
    assertThat(segment.status().issued()).isEqualTo(5_000);
  }

  @Test
  void theStepStopsAtItsCapAndShrinksWithDemand() {
    SegmentGenerator segment = start(settings.steps(10L, 200L));
    for (int i = 0; i < 2_000; i++) {
      segment.nextId();
    }
    assertThat(fetched).startsWith(10L, 40L, 160L, 200L, 200L);

    for (int i = 0; i < 1_000; i++) {
      segment.nextId();
      world.pass(Duration.ofMinutes(1));
    }
    assertThat(fetched).endsWith(10L, 10L);
  }

  @Test
  void aLargeBatchIsFetchedAtOnce() {
    SegmentGenerator segment = start(settings.steps(10L, 10L));

    assertThat(segment.nextIds(100_000)).startsWith(1).endsWith(100_000);
    assertThat(fetched).hasSizeLessThan(4);
  }

  @Test
  void aCallerNeverWaitsWhileTheStoreKeepsUp() {
    SegmentGenerator segment = start(settings.steps(100L, 100L));

    for (int i = 0; i < 1_000; i++) {
      segment.nextId();
      world.passMillis(1);
    }

    assertThat(world.millis()).isEqualTo(FakeWorld.START_MILLIS + 1_000);
  }

  @Test
  void withTheStoreDownItServesWhatItHoldsThenThrowsThenRecovers() {
    SegmentGenerator segment = start(settings.steps(100L, null));
    network.cut(true);

    assertThat(segment.nextIds(100)).endsWith(100);
    assertThatThrownBy(segment::nextId)
        .isInstanceOf(IdUnavailableException.class)
        .hasMessageContaining("no answer");
    assertThat(world.millis() - FakeWorld.START_MILLIS).isBetween(2_000L, 2_100L);
    assertThat(network.calls()).as("attempts, with back-off").isBetween(4, 20);
    assertThat(segment.status().available()).isFalse();

    network.cut(false);
    world.passMillis(1_000);
    assertThat(segment.status().available()).isTrue();
    assertThat(segment.nextId()).isEqualTo(101);
  }

  @Test
  void aStoreThatIsDownStopsTheStart() {
    network.cut(true);

    assertThatThrownBy(() -> start(settings))
        .isInstanceOf(IdSetupException.class)
        .hasMessageContaining("idgen.counter-store=memory");
  }

  @Test
  void aChangeOfStrideRepeatsNothing() {
    long[] strided = start(settings.steps(2L, 2L).offsetAndStride(2, 5)).nextIds(4);
    world.passMillis(1);

    assertThat(strided).containsExactly(2, 7, 12, 17);
    assertThat(start(settings.offsetAndStride(1, 1)).nextId()).isGreaterThan(17);
  }

  @Test
  void aRangeThatWasOnItsWayAtARestartIsThrownAway() {
    SegmentGenerator segment = start(settings.steps(10L, 10L));
    segment.nextIds(5);
    network.holdUp(1, segment::forget);
    world.passMillis(1);

    assertThat(fetched).hasSize(2);
    assertThat(segment.nextId()).isEqualTo(21);
  }

  @ParameterizedTest
  @ValueSource(longs = {10, 10_000_000})
  void aThousandThreadsAtStepTenAndFiftyMillisecondsAFetch(long maxStep) {
    CounterStore slow =
        (key, floor, count) -> {
          LockSupport.parkNanos(50_000_000);
          return memory.advance(key, floor, count);
        };
    try (SystemPlatform process = new SystemPlatform("test")) {
      SegmentGenerator segment = settings.steps(10L, maxStep).segment(slow, process);

      List<long[]> ids =
          Together.run(1_000, i -> LongStream.generate(segment::nextId).limit(10).toArray());

      assertThat(ids.stream().flatMapToLong(Arrays::stream).distinct().count()).isEqualTo(10_000);
    }
  }
}
