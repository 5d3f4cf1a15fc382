package io.idgen.internal.counter;

import io.idgen.IdSetupException;
import io.idgen.IdUnavailableException;
import io.idgen.internal.support.Wait;
import io.idgen.support.StoreKey;
import java.time.InstantSource;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A serial's periods, which all share one counter that never goes down. Its value is the period's
 * first second on the local calendar, shifted left by 30 bits, plus the number; that is a stored
 * format. A new period just raises the counter's floor, and the date is read back from the value.
 * So nothing is left to clean up, and a process whose clock is slow gets the new period instead of
 * reopening the old.
 */
final class Periods {

  static final int NUMBER_BITS = 30;

  private static final Logger log = LoggerFactory.getLogger(Counter.class);

  /**
   * The values from {@code base} to below {@code nextBase}, and how they are written.
   *
   * @param scrambler null if they are plain
   */
  record Period(long base, long nextBase, String date, @Nullable Scrambler scrambler) {

    SerialRecords.Opened opened() {
      return new SerialRecords.Opened(base, scrambler != null);
    }
  }

  private final StoreKey name;
  private final SerialFormat format;
  private final InstantSource clock;
  private final SerialRecords records;
  private final CounterClient client;
  private final Refills refills;
  private volatile Period latest = new Period(0, 0, "", null);

  /** The last period that this instance's set-up did not let it open. */
  private volatile @Nullable Refusal refusal;

  private record Refusal(long nextBase, IdSetupException reason) {}

  Periods(
      StoreKey name,
      SerialFormat format,
      InstantSource clock,
      SerialRecords records,
      CounterClient client,
      Refills refills) {
    this.name = name;
    this.format = format;
    this.clock = clock;
    this.records = records;
    this.client = client;
    this.refills = refills;
  }

  /** Returns the base of the period that the clock shows. */
  long baseNow() {
    return format.pattern().hasDate() ? baseOf(format.pattern().startOfPeriod(localNow())) : 0;
  }

  /** Returns the latest period that this process has opened. */
  Period latest() {
    return latest;
  }

  /** Returns the period of this value or a later one, and waits for it to be opened if need be. */
  Period reaching(long value, Wait wait) {
    while (latest.nextBase() <= value) {
      Refusal refused = refusal;
      if (refused != null && value < refused.nextBase()) {
        throw new IdUnavailableException(
            String.valueOf(refused.reason().getMessage()), refused.reason());
      }
      refills.request(name, () -> open(value));
      client.pauseFor(client.durableHealth(), wait);
    }
    return latest;
  }

  /** Does the same on one of the starter's threads, or at the start. */
  synchronized Period open(long value) {
    if (latest.nextBase() <= value) {
      SerialRecords.Opened opened =
          records.open(periodOf(value, null).base(), client.backgroundWait());
      Period period = periodOf(opened.base(), opened.scrambled() ? scrambler(opened) : null);
      report(period);
      latest = period.nextBase() > latest.nextBase() ? period : latest;
    }
    return latest;
  }

  /** Returns whether the clock is in a period that this instance cannot write. */
  boolean isRefused() {
    Refusal refused = refusal;
    return refused != null && baseNow() < refused.nextBase();
  }

  /** Another instance may have opened the period, and this one may lack the cipher. */
  private Scrambler scrambler(SerialRecords.Opened opened) {
    byte[] secret = records.secret();
    try {
      return new Scrambler(secret);
    } catch (IdSetupException e) {
      if (!isRefused()) {
        log.error("{}: {}", format.properties(), e.getMessage());
      }
      refusal = new Refusal(periodOf(opened.base(), null).nextBase(), e);
      throw e;
    }
  }

  /** Writes again what the open period depends on, after a store has lost data. */
  synchronized void restore() {
    records.keep(latest.opened(), client.backgroundWait());
  }

  /** Makes sure that the fast store has a copy of what the open period depends on. */
  void checkCopies() {
    records.checkCopies(latest.opened(), client.backgroundWait());
  }

  private Period periodOf(long value, @Nullable Scrambler scrambler) {
    DatePattern pattern = format.pattern();
    if (!pattern.hasDate()) {
      return new Period(0, Long.MAX_VALUE, "", scrambler);
    }
    LocalDateTime start = pattern.startOfPeriod(timeOf(value));
    return new Period(
        baseOf(start), baseOf(start.plus(1, pattern.period())), pattern.format(start), scrambler);
  }

  private void report(Period period) {
    boolean scrambled = period.scrambler() != null;
    if (scrambled != format.scramble()) {
      String fact =
          "%s.scramble is %s, but this period began %s, and a switch within it could repeat a number."
              .formatted(format.properties(), format.scramble(), scrambled ? "scrambled" : "plain");
      if (!format.pattern().hasDate()) {
        throw new IdSetupException(
            fact, "Without a date the period never ends. Use a new name and a new prefix.");
      }
      log.warn("{} The setting takes effect with the next period.", fact);
    }
    if (timeOf(period.base()).isAfter(localNow().plusDays(1))) {
      log.warn(
          "{} has reached {}, which is in the future: some process had a wrong clock. Serials stay"
              + " unique, but keep that date until it has come.",
          format.properties(),
          period.date());
    }
  }

  private LocalDateTime localNow() {
    return LocalDateTime.ofInstant(clock.instant(), format.zone());
  }

  private static LocalDateTime timeOf(long value) {
    return LocalDateTime.ofEpochSecond(value >>> NUMBER_BITS, 0, ZoneOffset.UTC);
  }

  private static long baseOf(LocalDateTime localTime) {
    return Math.multiplyExact(localTime.toEpochSecond(ZoneOffset.UTC), 1L << NUMBER_BITS);
  }
}
