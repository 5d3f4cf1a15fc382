package io.idgen.internal.counter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.IdSetupException;
import io.idgen.IdUnavailableException;
import io.idgen.SerialGenerator;
import io.idgen.counter.CounterStore;
import io.idgen.counter.MemoryCounterStore;
import io.idgen.support.StoreKey;
import io.idgen.testing.CounterSetup;
import io.idgen.testing.FakeSequenceServer;
import io.idgen.testing.FakeSequenceServer.Sabotage;
import io.idgen.testing.FakeWorld;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SerialNumberGeneratorTest {

  private static final ZoneId SHANGHAI = ZoneId.of("Asia/Shanghai");

  private final FakeWorld world = new FakeWorld(1);
  private final CounterStore database = new MemoryCounterStore();
  private final CounterSetup settings = new CounterSetup(new StoreKey("t", "n"));
  private FakeSequenceServer redis = new FakeSequenceServer("r", world::millis, Sabotage.NONE);
  private Instant now = Instant.parse("2027-03-18T15:59:59.999Z");

  private SerialGenerator start(CounterSetup serial, InstantSource clock) {
    return serial.serial(clock, new CounterStores(database, redis), world.newProcess());
  }

  private SerialGenerator start(String pattern, int width, boolean widen) {
    return start(settings.written("BIZ", pattern, width, SHANGHAI, widen), () -> now);
  }

  private static List<String> next(SerialGenerator serial, int count) {
    return Stream.generate(serial::next).limit(count).toList();
  }

  @Test
  void theDayTurnsAtMidnightInItsZone() {
    SerialGenerator serial = start("yyMMdd", 3, true);
    assertThat(next(serial, 2)).containsExactly("BIZ270318001", "BIZ270318002");

    now = Instant.parse("2027-03-18T16:00:00Z");

    assertThat(next(serial, 2)).containsExactly("BIZ270319001", "BIZ270319002");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "yyyy, 2027-12-31T15:59:59Z, BIZ202702, BIZ202801",
        "yyyy-MM-, 2027-03-31T15:59:59Z, BIZ2027-03-02, BIZ2027-04-01",
        "yyDDD, 2027-03-18T15:59:59Z, BIZ2707702, BIZ2707801",
        "yyMMdd'T'HH, 2027-03-18T15:59:59Z, BIZ270318T2302, BIZ270319T0001"
      })
  void theSmallestFieldSetsThePeriod(String pattern, Instant end, String last, String first) {
    SerialGenerator serial = start(pattern, 2, true);
    serial.next();

    now = end;
    assertThat(serial.next()).isEqualTo(last);
    now = end.plusSeconds(1);
    assertThat(serial.next()).isEqualTo(first);
  }

  @Test
  void aSlowClockCannotReopenYesterdayEvenOnAnEmptyRedis() {
    Instant yesterday = now;
    CounterSetup serial = settings.written("", "yyMMdd", 3, SHANGHAI, true);
    SerialGenerator slow = start(serial, () -> yesterday);
    assertThat(slow.next()).isEqualTo("270318001");

    assertThat(start(serial, () -> yesterday.plusSeconds(1)).next()).isEqualTo("270319001");
    assertThat(slow.next()).isEqualTo("270319002");

    redis = new FakeSequenceServer("empty", world::millis, Sabotage.NONE);
    assertThat(start(serial, () -> yesterday).next()).isEqualTo("270319011");
  }

  @Test
  void anotherPeriodCountsOnItsOwnAndTheOldOneGoesOn() {
    assertThat(start("yyMMdd", 3, true).next()).isEqualTo("BIZ270318001");

    CounterSetup monthly = settings.written("MON", "yyMM", 3, SHANGHAI, true);
    CounterStores stores = new CounterStores(database, null);
    assertThat(monthly.serial(() -> now, stores, world.newProcess()).next())
        .isEqualTo("MON2703001");
    assertThat(start("yyMMdd", 3, true).next()).isEqualTo("BIZ270318002");
  }

  @Test
  void theHourThatComesTwiceCountsOn() {
    ZoneId berlin = ZoneId.of("Europe/Berlin");
    now = Instant.parse("2027-10-31T00:30:00Z");
    SerialGenerator serial = start(settings.written("", "yyMMddHH", 2, berlin, true), () -> now);
    assertThat(serial.next()).isEqualTo("2710310201");

    now = now.plusSeconds(3_600);

    assertThat(serial.next()).isEqualTo("2710310202");
  }

  @Test
  void aLongNumberWidensOrThrowsAndNeverWraps() {
    assertThat(next(start("yyMMdd", 1, true), 10)).endsWith("BIZ2703189", "BIZ27031810");

    SerialGenerator strict = start("yyMMdd", 1, false);
    assertThatThrownBy(strict::next)
        .isInstanceOf(IdUnavailableException.class)
        .hasMessageContainingAll("11", "n.width of 1");
    now = now.plusSeconds(1);
    assertThat(strict.next()).isEqualTo("BIZ2703191");
  }

  @Test
  void startOffsetAndStrideHoldInEachPeriod() {
    settings.start(100L).offsetAndStride(2, 5);
    SerialGenerator serial = start("yyMMdd", 3, true);
    assertThat(next(serial, 2)).containsExactly("BIZ270318102", "BIZ270318107");

    now = now.plusSeconds(1);

    assertThat(next(serial, 2)).containsExactly("BIZ270319102", "BIZ270319107");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '`',
      value = {
        "YYYYMMdd, year of the week",
        "yyyyMMddhh, twice a day",
        "yyyymmdd, the minute",
        "yyyyMMDD, day of the year",
        "MMdd, MM (the month) stands where only uu or uuuu or yy or yyyy may",
        "ddMMyyyy, dd stands",
        "yyyydd, dd stands",
        "yyyyMd, M (the month) stands",
        "yyyyMMddHHmmssSSS, only the end may",
        "'yyyyMMdd', no year",
        "\"yyyyMMdd\", separators",
        "``, no year"
      })
  void aPatternThatCouldRepeatOrMisorderIsRefused(String pattern, String reason) {
    assertThatThrownBy(() -> start(pattern, 3, true))
        .isInstanceOf(IdSetupException.class)
        .hasMessageContainingAll("n.date-pattern is '" + pattern + "'", reason);
  }

  @Test
  void aPrefixIsPlainText() {
    CounterSetup odd = settings.written("yyyy'%s{0}订", "yy", 1, SHANGHAI, true);

    assertThat(start(odd, () -> now).next()).isEqualTo("yyyy'%s{0}订271");
  }
}
