package io.idgen.internal.counter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.IdSetupException;
import io.idgen.IdUnavailableException;
import io.idgen.SerialGenerator;
import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.counter.SequenceStore;
import io.idgen.support.StoreKey;
import io.idgen.testing.CounterSetup;
import io.idgen.testing.FakeDatabase;
import io.idgen.testing.FakeSequenceServer;
import io.idgen.testing.FakeSequenceServer.Sabotage;
import io.idgen.testing.FakeWorld;
import io.idgen.testing.QuietLogs;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys, scrambling, and the settings that a serial's instances must share. */
@ExtendWith(QuietLogs.class)
class SerialOptionsTest {

  private static final long TODAY = Instant.parse("2027-01-02T00:00:00Z").getEpochSecond() << 30;

  private final FakeWorld world = new FakeWorld(1);
  private final FakeDatabase database = new FakeDatabase();
  private final CounterSetup settings = new CounterSetup(new StoreKey("t", "n"));
  private FakeSequenceServer redis = new FakeSequenceServer("r", world::millis, Sabotage.NONE);
  private CounterStore durable = database;
  private FakeWorld.FakeProcess latest;
  private Instant now = Instant.parse("2027-01-02T20:00:00Z");
  private Predicate<StoreKey> claimFails = counter -> false;

  private final class ToRedis implements SequenceStore {
    @Override
    public Reply take(
        StoreKey counter,
        long floor,
        long width,
        long limit,
        long lowWater,
        Client client,
        boolean canFetch) {
      return redis.take(counter, floor, width, limit, lowWater, client, canFetch);
    }

    @Override
    public void install(StoreKey counter, String generation, CounterRange range, Client client) {
      redis.install(counter, generation, range, client);
    }

    @Override
    public Claim claim(StoreKey counter, CounterRange range) {
      if (claimFails.test(counter)) {
        throw new IllegalStateException("no answer");
      }
      return redis.claim(counter, range);
    }
  }

  private SerialNumberGenerator start(String prefix, String pattern, int width, String zone) {
    latest = world.newProcess();
    return settings
        .written(prefix, pattern, width, ZoneId.of(zone), true)
        .serial(() -> now, new CounterStores(durable, new ToRedis()), latest);
  }

  private SerialNumberGenerator start(String prefix, String pattern, int width) {
    return start(prefix, pattern, width, "UTC");
  }

  private SerialNumberGenerator startScrambled(boolean scramble) {
    settings.scramble(scramble);
    return start("ORD", "yyyyMMdd", 6);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anotherZoneIsRefusedBeforeItMovesTheDate(boolean onlyAdvances) {
    durable = onlyAdvances ? database.withoutRaise() : database;
    SerialGenerator inUtc = start("A", "yyMMdd", 3);

    assertThatThrownBy(() -> start("B", "yyMMdd", 3, "Asia/Shanghai"))
        .isInstanceOf(IdSetupException.class)
        .hasMessageContainingAll(
            "idgen.generators.n.zone", "is Asia/Shanghai here", "dated in UTC", "n@@zone");
    assertThat(inUtc.next()).isEqualTo("A270102001");
  }

  @ParameterizedTest
  @CsvSource({
    "UTC, Etc/UTC, true",
    "GMT, Z, true",
    "Asia/Shanghai, GMT+8, true",
    "UTC+05:45, Asia/Kathmandu, true",
    "Europe/Berlin, Europe/Paris, true",
    "Europe/London, UTC, false",
    "Europe/Berlin, Africa/Lagos, false"
  })
  void zonesAreComparedByTheTimeThatTheyShow(String first, String second, boolean alike) {
    start("", "yy", 3, first);

    if (alike) {
      assertThat(start("", "yy", 3, second).next()).isEqualTo("27001");
    } else {
      assertThatThrownBy(() -> start("", "yy", 3, second)).hasMessageContainingAll(first, second);
    }
  }

  @Test
  void anotherPatternNeedsAnotherPrefix() {
    start("A1", "yyMMdd", 3);

    assertThatThrownBy(() -> start("A1", "yyMM", 5))
        .hasMessageContainingAll("n.date-pattern is 'yyMM'", "n.prefix");
    assertThatThrownBy(() -> start("A", "yyMM", 5)).isInstanceOf(IdSetupException.class);
    assertThat(start("B", "yyMM", 5).next()).isEqualTo("B270100001");
  }

  @Test
  void theWidthMayChangeUnlessItIsAllThatEndsAKey() {
    start("A", "none", 3).next();
    assertThat(start("A", "none", 5).next()).isEqualTo("A00002");

    start("{key}", "none", 3);
    assertThatThrownBy(() -> start("{key}", "none", 4))
        .hasMessageContaining("width is 4, but was 3");
  }

  @Test
  void everyKeyCountsApartAndRestartsWithThePeriod() {
    SerialGenerator serial = start("{key}-", "yyMMdd", 2);
    List<String> keys =
        List.of(
            "1-23",
            "12-3",
            "123",
            "1_23",
            "A",
            "a",
            "a ",
            "店铺一",
            "店铺二",
            "$1\\",
            "{key}",
            "😀".repeat(64));

    keys.forEach(key -> assertThat(serial.next(key)).isEqualTo(key + "-27010201"));
    keys.forEach(key ->
        assertThat(serial.nextBatch(key, 2)).containsExactly(key + "-27010202", key + "-27010203"));
    now = now.plus(Duration.ofDays(1));
    keys.forEach(key -> assertThat(serial.next(key)).isEqualTo(key + "-27010301"));
  }

  @Test
  void badKeysAndCountsAreRefused() {
    SerialGenerator serial = start("{key}-", "none", 2);

    for (String key :
        Arrays.asList(null, "", " ", "x".repeat(65), "x".repeat(100_000), "a\nb", "\ud800")) {
      assertThatThrownBy(() -> serial.next(key))
          .isInstanceOf(IllegalArgumentException.class)
          .hasMessageContaining("1 to 64");
    }
    assertThatThrownBy(serial::next).hasMessageContaining("needs a key");
    assertThatThrownBy(() -> serial.nextBatch("a", -1)).hasMessageContaining("from 0 to 1000000");
    assertThatThrownBy(() -> start("{KEY}", "none", 2)).hasMessageContaining("in lower case");
  }

  @Test
  void aKeyThatRunsIntoItsNumberNeverSpellsAnotherKeysSerial() {
    SerialGenerator serial = start("{key}", "none", 1);
    serial.nextBatch("1", 9);

    assertThatThrownBy(() -> serial.next("1"))
        .isInstanceOf(IdUnavailableException.class)
        .hasMessageContaining("separator after {key}");
  }

  @Test
  void anEvictionOrARestartLeavesNoGapAndAnIdleKeyCostsNoCall() {
    AtomicInteger keyedCalls = new AtomicInteger();
    durable =
        new CounterStore() {
          @Override
          public CounterRange advance(StoreKey counter, long floor, long count) {
            return database.advance(counted(counter), floor, count);
          }

          @Override
          public OptionalLong raise(StoreKey counter, long floor) {
            return database.raise(counted(counter), floor);
          }

          private StoreKey counted(StoreKey counter) {
            keyedCalls.addAndGet(counter.name().contains("@@") ? 1 : 0);
            return counter;
          }
        };
    SerialGenerator serial = start("", "none", 6);
    int keys = SerialKeys.CACHED + 2_000;
    IntStream.range(0, keys).forEach(key -> serial.next("k" + key));
    world.passMillis(1_100_000); // Each key that was used has its records compared once.
    int before = keyedCalls.get();
    world.passMillis(60_000);
    assertThat(keyedCalls).hasValue(before);

    assertThat(IntStream.range(0, keys).mapToObj(key -> serial.next("k" + key)).distinct())
        .containsExactly("000002");
    assertThat(keyedCalls.get() - before)
        .as("reads for evicted keys")
        .isGreaterThanOrEqualTo(2_000);
    assertThat(start("", "none", 6).next("k0")).isEqualTo("000003");
  }

  @Test
  void aNumberWithoutADateNeverRestarts() {
    SerialGenerator serial = start("N", "None", 2);
    serial.next();
    now = now.plus(Duration.ofDays(4_000));

    assertThat(serial.nextBatch(100)).startsWith("N02").endsWith("N101");
  }

  /** Sample 2 of NIST's examples for FF1. Another answer would repeat numbers after an upgrade. */
  @Test
  void theCipherIsFf1() {
    HexFormat hex = HexFormat.of();

    assertThat(
            Scrambler.Cipher.encrypt(
                hex.parseHex("2B7E151628AED2A6ABF7158809CF4F3C"),
                hex.parseHex("39383736353433323130"),
                new byte[] {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}))
        .containsExactly(6, 1, 2, 4, 2, 0, 0, 7, 7, 3);
  }

  @Test
  void scrambledNumbersKeepTheirWidthAndDifferByKeyAndPeriod() {
    SerialGenerator one = startScrambled(true);
    List<String> serials = new ArrayList<>(one.nextBatch(3_000));
    serials.addAll(startScrambled(true).nextBatch(3_000));

    assertThat(serials)
        .doesNotHaveDuplicates()
        .allMatch(serial -> serial.matches("ORD20270102\\d{6}"));
    assertThat(
            IntStream.range(1, 6_000)
                .filter(i -> serials.get(i).compareTo(serials.get(i - 1)) > 0)
                .count())
        .as("steps upwards")
        .isBetween(2_700L, 3_300L);
    assertThat(one.nextBatch("a", 3)).isNotEqualTo(one.nextBatch("b", 3));
    now = now.plus(Duration.ofDays(1));
    assertThat(
            one.nextBatch(3).stream()
                .map(serial -> serial.replace("20270103", "20270102"))
                .toList())
        .isNotEqualTo(serials.subList(0, 3));
  }

  @Test
  void aScrambledNumberNeverWidens() {
    settings.start(999_999);
    SerialNumberGenerator serial = startScrambled(true);
    serial.next();

    assertThatThrownBy(serial::next).hasMessageContaining("never widens");
    assertThat(serial.status().available()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"false, false", "true, false", "false, true", "true, true"})
  void aSwitchTakesEffectWithTheNextPeriodOnAllInstances(boolean before, boolean onlyAdvances) {
    durable = onlyAdvances ? database.withoutRaise() : database;
    SerialGenerator old = startScrambled(before);
    List<String> serials = new ArrayList<>(old.nextBatch(3_000));

    SerialGenerator switched = startScrambled(!before);
    List<String> sameDay = switched.nextBatch(3_000);
    serials.addAll(sameDay);
    assertThat(serials).doesNotHaveDuplicates();
    assertThat(isScrambled(sameDay)).isEqualTo(before);

    now = now.plus(Duration.ofDays(1));
    assertThat(isScrambled(switched.nextBatch(20))).isEqualTo(!before);
    assertThat(isScrambled(old.nextBatch(20))).isEqualTo(!before);
  }

  @Test
  void aPeriodThatAnEarlierVersionMayStillCountInStaysPlain() {
    long yesterday = Instant.parse("2027-01-01T00:00:00Z").getEpochSecond() << 30;
    database.advance(new StoreKey("t", "n@days"), yesterday, 1_000);

    assertThat(startScrambled(true).next()).isEqualTo("ORD20270102000001");
  }

  /** With another secret or mode, 6,000 numbers would meet 6,000 others about 36 times. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theSecretAndThePeriodsModeSurviveTheLossOfEitherStore(boolean scramble) {
    database.keepUpToHere();
    List<String> serials = new ArrayList<>(startScrambled(true).nextBatch(6_000));
    latest.freeze();

    database.loseTheRest();
    serials.addAll(startScrambled(scramble).nextBatch(6_000));
    latest.freeze();
    redis = new FakeSequenceServer("empty", world::millis, Sabotage.NONE);
    List<String> last = startScrambled(scramble).nextBatch(6_000);
    serials.addAll(last);

    assertThat(serials).doesNotHaveDuplicates();
    assertThat(isScrambled(last)).isTrue();
  }

  /** A rolling update that switches {@code scramble} has instances of both settings. */
  @ParameterizedTest
  @CsvSource({"secret0, true, true", "period, true, false", "period, false, true"})
  void instancesAgreeWhenTheDatabaseFailsOverWhileTheyDecide(
      String decision, boolean slowScrambles, boolean quickScrambles) {
    List<SerialGenerator> instances = new ArrayList<>();
    durable =
        (counter, floor, count) -> {
          if (counter.name().endsWith(decision) && floor > 0 && instances.isEmpty()) {
            database.keepUpToHere();
            durable = database;
            instances.add(startScrambled(quickScrambles));
            database.loseTheRest();
          }
          return database.advance(counter, floor, count);
        };
    instances.add(startScrambled(slowScrambles));

    assertThat(instances.stream().flatMap(each -> each.nextBatch(20_000).stream()))
        .hasSize(40_000)
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void copiesThatRedisMissedAreWrittenWithinSeconds(boolean laterScrambles) {
    claimFails = counter -> true;
    SerialGenerator first = startScrambled(true);
    claimFails = counter -> false;
    world.passMillis(6_000);

    assertNoRepeatAfterDatabaseLoss(first.nextBatch(20_000), laterScrambles);
  }

  @Test
  void aModeThatOnlyRedisWasToldIsCorrectedWithinSeconds() {
    long scrambled = TODAY + 3;
    redis.claim(new StoreKey("t", "n@days@@period"), new CounterRange(TODAY, scrambled));
    claimFails = counter -> true;
    SerialGenerator first = startScrambled(false);
    claimFails = counter -> false;
    world.passMillis(6_000);

    assertNoRepeatAfterDatabaseLoss(first.nextBatch(20_000), false);
  }

  @Test
  void aSecretThatOnlyRedisWasToldIsCorrected() {
    startScrambled(true);
    latest.freeze();
    redis = new FakeSequenceServer("empty", world::millis, Sabotage.NONE);
    redis.claim(new StoreKey("t", "n@@secret0"), new CounterRange(0, 5_000_000_000L));

    assertNoRepeatAfterDatabaseLoss(startScrambled(true).nextBatch(20_000), true);
  }

  /** In a Cluster, each key may be on a node of its own. */
  @ParameterizedTest
  @ValueSource(strings = {"@@period", "@@secret2"})
  void aSerialGoesOnWhileOnlyACopyIsOutOfReach(String copy) {
    SerialNumberGenerator serial = startScrambled(true);
    serial.next();
    claimFails = counter -> counter.name().endsWith(copy);
    world.passMillis(20_000);

    assertThat(serial.status().available()).isTrue();
    assertThat(serial.nextBatch(3)).hasSize(3);
  }

  private void assertNoRepeatAfterDatabaseLoss(List<String> earlier, boolean laterScrambles) {
    latest.freeze();
    database.loseTheRest();
    List<String> serials = new ArrayList<>(earlier);
    serials.addAll(startScrambled(laterScrambles).nextBatch(20_000));

    assertThat(serials).doesNotHaveDuplicates();
  }

  @Test
  void plainNumbersThatOnlyRedisRemembersKeepThePeriodPlain() {
    redis.claim(new StoreKey("t", "n@days"), new CounterRange(TODAY, TODAY + 1_000));

    assertThat(isScrambled(startScrambled(true).nextBatch(20))).isFalse();
  }

  @Test
  void settingsThatTheDatabaseLostAreRecordedAgain() {
    start("A", "yyyyMMdd", 6).next();
    database.loseTheRest();
    world.passMillis(6_000);

    assertThatThrownBy(() -> start("A", "yyyyMMddHH", 4)).hasMessageContaining("another pattern");
    assertThatThrownBy(() -> start("A", "yyyyMMdd", 6, "Asia/Shanghai"))
        .hasMessageContaining("dated in UTC");
  }

  @Test
  void scramblingIsRefusedWhereItCouldRepeat() {
    start("", "none", 6).next();
    settings.scramble(true);

    assertThatThrownBy(() -> start("", "none", 6)).hasMessageContaining("the period never ends");
    assertThatThrownBy(() -> start("X", "yy", 5)).hasMessageContaining("width to 6 or more");
    settings.offsetAndStride(1, 2);
    assertThatThrownBy(() -> start("X", "yy", 6)).hasMessageContaining("stride is 2");
  }

  private static boolean isScrambled(List<String> serials) {
    return !serials.equals(serials.stream().sorted().toList());
  }
}
