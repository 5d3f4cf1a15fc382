package io.idgen.internal.counter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.IdUnavailableException;
import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.counter.SequenceStore;
import io.idgen.support.StoreKey;
import io.idgen.testing.CounterSetup;
import io.idgen.testing.FakeDatabase;
import io.idgen.testing.FakeNetwork;
import io.idgen.testing.FakeSequenceServer;
import io.idgen.testing.FakeSequenceServer.Sabotage;
import io.idgen.testing.FakeWorld;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What counters do, log and report while one of their two stores is wrong or away. */
class TwoRecordsTest {

  private final FakeWorld world = new FakeWorld(1);
  private final FakeDatabase database = new FakeDatabase();
  private final CounterSetup settings = new CounterSetup(new StoreKey("t", "n"));
  private FakeSequenceServer master = new FakeSequenceServer("r", world::millis, Sabotage.NONE);
  private boolean redisIsSilent;
  private boolean databaseIsReadOnly;
  private int redisCalls;

  private final SequenceStore redis =
      new SequenceStore() {
        @Override
        public Reply take(
            StoreKey counter,
            long floor,
            long width,
            long limit,
            long lowWater,
            Client client,
            boolean canFetch) {
          return reach().take(counter, floor, width, limit, lowWater, client, canFetch);
        }

        @Override
        public void install(
            StoreKey counter, String generation, CounterRange range, Client client) {
          reach().install(counter, generation, range, client);
        }

        @Override
        public Claim claim(StoreKey counter, CounterRange range) {
          return reach().claim(counter, range);
        }

        private SequenceStore reach() {
          redisCalls++;
          if (redisIsSilent) {
            throw new IllegalStateException("no answer");
          }
          return master;
        }
      };

  private final CounterStore durable =
      new CounterStore() {
        @Override
        public CounterRange advance(StoreKey counter, long floor, long count) {
          if (databaseIsReadOnly) {
            throw new IllegalStateException("read-only");
          }
          return database.advance(counter, floor, count);
        }

        @Override
        public OptionalLong raise(StoreKey counter, long floor) {
          return database.raise(counter, floor);
        }
      };

  private SequenceGenerator sequence() {
    return settings.sequence(new CounterStores(durable, redis), world.newProcess());
  }

  private SegmentGenerator segment() {
    SegmentGenerator segment =
        settings.segment(new CounterStores(durable, redis), world.newProcess());
    segment.start();
    return segment;
  }

  private long inDatabase() {
    return database.raise(new StoreKey("t", "n"), 0).orElseThrow();
  }

  @Test
  void anIdleInstanceRepairsTheDatabaseAndCountsTheLossOnce() {
    database.keepUpToHere();
    SegmentGenerator idle = segment();
    database.loseTheRest();

    world.passMillis(20_000);

    assertThat(inDatabase()).isEqualTo(1_000);
    assertThat(idle.status().dataLosses()).isOne();
  }

  @Test
  void instancesThatLoseNothingReportNothingAndLeaveNoGap() {
    settings.steps(10L, 10L);
    List<SequenceGenerator> instances = List.of(sequence(), sequence(), sequence());

    for (int expected = 1; expected <= 300; expected++) {
      assertThat(instances.get(expected % 3).nextId()).isEqualTo(expected);
      world.passMillis(700);
    }

    assertThat(instances).allMatch(each -> each.status().dataLosses() == 0);
  }

  @Test
  void aStoreThatCanOnlyAdvanceLeavesNoGapEither() {
    settings.steps(10L, 10L);
    CounterStores stores = new CounterStores(database.withoutRaise(), redis);
    SequenceGenerator steady = settings.sequence(stores, world.newProcess());

    for (int expected = 1; expected <= 100; expected += 2) {
      assertThat(steady.nextId()).isEqualTo(expected);
      world.passMillis(1);
      assertThat(settings.sequence(stores, world.newProcess()).nextId()).isEqualTo(expected + 1);
      world.passMillis(1);
    }
  }

  @Test
  void aNewReplicationIdIsALossOnlyIfNumbersAreMissing() {
    SequenceGenerator sequence = sequence();
    FakeSequenceServer older = master.copy("older");
    sequence.nextIds(5);

    master = master.copy("after a backup");
    sequence.nextId();
    assertThat(sequence.status().dataLosses()).isZero();

    master = older;
    sequence.nextId();
    assertThat(sequence.status().dataLosses()).isOne();
  }

  @Test
  void aSegmentGoesOnWithoutRedisAndMarksItsRangesAfterwards() {
    SegmentGenerator segment = segment();
    redisIsSilent = true;
    long last = segment.nextIds(5_000)[4_999];
    assertThat(world.millis() - FakeWorld.START_MILLIS).isLessThan(10);
    assertThat(segment.status().available()).isTrue();

    redisIsSilent = false;
    world.passMillis(1_100);

    assertThat(master.claim(new StoreKey("t", "n"), new CounterRange(0, 0)).mark())
        .isGreaterThanOrEqualTo(last);
  }

  @Test
  void onceRedisIsDownCallsThrowAtOnceAndOnlyTheCheckLooksForIt() {
    SequenceGenerator sequence = sequence();
    redisIsSilent = true;
    assertThatThrownBy(sequence::nextId).hasMessageContaining("Redis fails");
    long downAt = world.millis();
    int calls = redisCalls;

    assertThatThrownBy(sequence::nextId).isInstanceOf(IdUnavailableException.class);
    assertThat(world.millis()).isEqualTo(downAt).isLessThan(FakeWorld.START_MILLIS + 3_000);
    assertThat(redisCalls).isEqualTo(calls);
    world.passMillis(60_000);
    assertThat(redisCalls - calls).isBetween(55, 65);
    assertThat(sequence.status().available()).isFalse();

    redisIsSilent = false;
    world.passMillis(1_000);
    assertThat(sequence.status().available()).isTrue();
    assertThat(sequence.nextId()).isOne();
  }

  @Test
  void aDatabaseThatOnlyAnswersReadsIsNotReportedAsUp() {
    SequenceGenerator sequence =
        settings.sequence(new CounterStores(durable, null), world.newProcess());
    databaseIsReadOnly = true;
    assertThatThrownBy(sequence::nextId).hasMessageContaining("read-only");

    for (int i = 0; i < 100; i++) {
      world.passMillis(300);
      assertThat(sequence.status().available()).isFalse();
    }

    databaseIsReadOnly = false;
    world.passMillis(1_000);
    assertThat(sequence.nextId()).isOne();
  }

  @Test
  void aSequenceThatMovesBackToRedisGoesOnAboveWhatWasCountedWithoutIt() {
    sequence().nextId();
    master.vouching(false);
    long direct = sequence().nextId();
    master.vouching(true);

    assertThat(sequence().nextId()).isGreaterThan(direct);
  }

  @Test
  void soDoesOneThatComesBackFromCountingWithoutAnyRedis() {
    sequence().nextId();
    long direct = settings.sequence(new CounterStores(durable, null), world.newProcess()).nextId();

    assertThat(sequence().nextId()).isGreaterThan(direct);
  }

  @Test
  void aKeyThatTheDatabaseLostIsRepairedBeforeRedisLosesItToo() {
    SerialNumberGenerator serial = serial(durable, "none", 6, true);
    database.keepUpToHere();
    String first = serial.next("k");

    database.loseTheRest();
    world.passMillis(10_000);
    master = new FakeSequenceServer("empty", world::millis, Sabotage.NONE);

    assertThat(serial(durable, "none", 6, true).next("k")).isGreaterThan(first);
  }

  @Test
  void aKeyThatWasCountedWhileRedisWasAwayIsMarkedAfterwards() {
    master.vouching(false);
    SerialNumberGenerator serial = serial(durable, "none", 6, true);
    database.keepUpToHere();
    redisIsSilent = true;
    String first = serial.next("k");
    world.passMillis(20_000);
    redisIsSilent = false;
    world.passMillis(10_000);

    database.loseTheRest();

    assertThat(serial(durable, "none", 6, true).next("k")).isGreaterThan(first);
  }

  @Test
  void oneLossCountsOnceAndHasIdleKeysRepaired() {
    SerialNumberGenerator serial = serial(durable, "none", 6, true);
    database.keepUpToHere();
    IntStream.range(0, 250).forEach(key -> serial.next("k" + key));
    world.passMillis(30_000);

    master = new FakeSequenceServer("empty", world::millis, Sabotage.NONE);
    world.passMillis(30_000);
    assertThat(serial.status().dataLosses()).isOne();
    database.loseTheRest();

    SerialNumberGenerator newcomer = serial(durable, "none", 6, true);
    assertThat(IntStream.range(0, 250).mapToObj(key -> newcomer.next("k" + key)))
        .doesNotContain("000001");
  }

  @Test
  void atMidnightTheReserveIsGoneAndADatabaseThatIsDownShows() {
    FakeNetwork toDatabase = new FakeNetwork(world);
    CounterStore remote =
        new CounterStore() {
          @Override
          public CounterRange advance(StoreKey counter, long floor, long count) {
            return toDatabase.send(() -> database.advance(counter, floor, count));
          }

          @Override
          public OptionalLong raise(StoreKey counter, long floor) {
            return toDatabase.send(() -> database.raise(counter, floor));
          }
        };
    SerialNumberGenerator serial = serial(remote, "yyMMddHHmm", 6, true);
    serial.next();
    toDatabase.cut(true);
    world.passMillis(59_000);
    assertThat(serial.status())
        .returns(true, CounterStatus::available)
        .returns(999L, CounterStatus::reserveIds);

    world.passMillis(1_000);

    assertThat(serial.status())
        .returns(false, CounterStatus::available)
        .returns(0L, CounterStatus::reserveIds);
    assertThatThrownBy(serial::next).isInstanceOf(IdUnavailableException.class);
  }

  @Test
  void aSerialThatHasUsedUpItsWidthIsDownOnEveryInstanceUntilTheNextPeriod() {
    settings.steps(1_000L, null);
    SerialNumberGenerator busy = serial(durable, "yyMMddHHmm", 2, false);
    SerialNumberGenerator idle = serial(durable, "yyMMddHHmm", 2, false);
    busy.nextBatch(90);
    assertThat(busy.status().reserveIds()).isEqualTo(9);

    busy.nextBatch(9);
    world.passMillis(5_000);
    assertThat(List.of(busy.status(), idle.status()))
        .allMatch(status -> !status.available() && status.reserveIds() == 0);

    world.passMillis(55_000);
    assertThat(idle.status().available()).isTrue();
    assertThat(idle.next()).endsWith("000101");
  }

  private SerialNumberGenerator serial(
      CounterStore store, String pattern, int width, boolean widen) {
    return settings
        .written("", pattern, width, ZoneOffset.UTC, widen)
        .serial(
            () -> Instant.ofEpochMilli(world.millis()),
            new CounterStores(store, redis),
            world.newProcess());
  }
}
