package io.idgen.counter;

import io.idgen.IdSetupException;
import io.idgen.IdUnavailableException;
import io.idgen.SerialGenerator;
import io.idgen.support.Checks;
import io.idgen.support.Host;
import io.idgen.support.StoreKey;
import java.time.InstantSource;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Serial numbers: a prefix, a date, and a number that restarts with each period.
 *
 * <p>All periods share one counter that never goes down. Its value is the period's first second on
 * the local calendar, shifted left by 30 bits, plus the number; that is a stored format. A new
 * period just raises the counter's floor, and the date is read back from the value. So nothing is
 * left to clean up, and a process whose clock is slow gets the new period instead of reopening the
 * old.
 */
public final class SerialNumberGenerator implements SerialGenerator, Counter {

  private static final Logger log = LoggerFactory.getLogger(Counter.class);

  private static final int NUMBER_BITS = 30;
  private static final int WIDEST = 18;
  private static final Pattern PREFIX = Pattern.compile("(?!([\"']).*\\1$)\\P{Cntrl}{0,64}");

  /** The values from {@code base} to below {@code nextBase} are written after {@code text}. */
  private record Period(long base, long nextBase, String text) {}

  private final SerialSettings serial;
  private final String propertyPrefix;
  private final DatePattern pattern;
  private final InstantSource clock;
  private final Stride stride;
  private final long floorInPeriod;
  private final Sequence sequence;
  private volatile Period latest = new Period(0, 0, "");

  /**
   * Makes a generator, and checks that its stores answer.
   *
   * @throws IdSetupException if they do not, or a setting is wrong
   */
  public SerialNumberGenerator(
      CounterSettings settings,
      SerialSettings serial,
      InstantSource clock,
      CounterStores stores,
      Host host) {
    this.serial = serial;
    this.clock = clock;
    propertyPrefix = settings.prefix();
    if (!PREFIX.matcher(serial.prefix()).matches()) {
      throw new IdSetupException(
          "%s.prefix is <%s>.".formatted(propertyPrefix, serial.prefix()),
          "Use at most 64 printable characters, without quotes around them.");
    }
    pattern = DatePattern.parse(propertyPrefix + ".date-pattern", serial.datePattern());
    Checks.inRange(propertyPrefix + ".width", serial.width(), 1, WIDEST);
    long room = Long.parseLong("9".repeat(serial.width()));
    stride = settings.stride();
    floorInPeriod = settings.floor(Math.min(room, (1L << NUMBER_BITS) / 2));
    // A loss of data skips what is left of a range, which must not use up the width.
    long maxStep =
        Math.max(1, Math.min(CounterSettings.DEFAULT_MAX_STEP, (room + 1) / 100 / stride.width()));
    // Each length of period has its own counter: a month must not go on from its 18th day's value.
    String name = settings.key().name() + "@" + pattern.period().name().toLowerCase(Locale.ROOT);
    sequence =
        new Sequence(
            new StoreKey(settings.key().namespace(), name),
            settings,
            maxStep,
            this::floor,
            stores,
            host);
    sequence.start();
  }

  @Override
  public String next() {
    long after = sequence.take(1);
    Period period = periodOf(after);
    String number = Long.toString(stride.firstAbove(after - period.base()));
    int padding = serial.width() - number.length();
    if (padding < 0 && !serial.widen()) {
      throw new IdUnavailableException(
          "After %s, the number %s does not fit %s.width of %s. Raise it, or set overflow to widen."
              .formatted(period.text(), number, propertyPrefix, serial.width()));
    }
    return period.text() + "0".repeat(Math.max(0, padding)) + number;
  }

  @Override
  public CounterStatus status() {
    return sequence.status("serial");
  }

  private long floor() {
    return baseOf(pattern.startOfPeriod(localNow())) + floorInPeriod;
  }

  private LocalDateTime localNow() {
    return LocalDateTime.ofInstant(clock.instant(), serial.zone());
  }

  private Period periodOf(long value) {
    Period period = latest;
    if (value < period.base() || value >= period.nextBase()) {
      LocalDateTime start =
          pattern.startOfPeriod(
              LocalDateTime.ofEpochSecond(value >>> NUMBER_BITS, 0, ZoneOffset.UTC));
      period =
          new Period(
              baseOf(start),
              baseOf(start.plus(1, pattern.period())),
              serial.prefix() + pattern.formatter().format(start));
      latest = period;
      if (start.isAfter(localNow().plusDays(1))) {
        log.warn(
            "{} has reached {}, which is in the future: some process had a wrong clock. Serials stay unique, but keep that date until it has come.",
            propertyPrefix,
            period.text());
      }
    }
    return period;
  }

  private static long baseOf(LocalDateTime localTime) {
    return Math.multiplyExact(localTime.toEpochSecond(ZoneOffset.UTC), 1L << NUMBER_BITS);
  }
}
