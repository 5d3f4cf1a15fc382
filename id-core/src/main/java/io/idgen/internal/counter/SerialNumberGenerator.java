package io.idgen.internal.counter;

import io.idgen.IdSetupException;
import io.idgen.IdUnavailableException;
import io.idgen.SerialGenerator;
import io.idgen.counter.SerialSettings;
import io.idgen.internal.support.Checks;
import io.idgen.internal.support.Platform;
import io.idgen.support.StoreKey;
import java.time.DateTimeException;
import java.time.InstantSource;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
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

  private final String prefix;
  private final int width;
  private final boolean widen;
  private final ZoneId zone;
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
      StoreKey key,
      SerialSettings settings,
      InstantSource clock,
      CounterStores stores,
      Platform platform) {
    CounterConfig config = new CounterConfig(key, settings);
    this.clock = clock;
    propertyPrefix = config.properties();
    prefix = settings.getPrefix().strip();
    width = settings.getWidth();
    widen = settings.getOverflow() == SerialSettings.Overflow.WIDEN;
    zone = zone(propertyPrefix, settings.getZone());
    if (!PREFIX.matcher(prefix).matches()) {
      throw new IdSetupException(
          "%s.prefix is <%s>.".formatted(propertyPrefix, prefix),
          "Use at most 64 printable characters, without quotes around them.");
    }
    pattern =
        DatePattern.parse(propertyPrefix + ".date-pattern", settings.getDatePattern().strip());
    Checks.inRange(propertyPrefix + ".width", width, 1, WIDEST);
    long room = Long.parseLong("9".repeat(width));
    stride = config.stride();
    floorInPeriod = config.floor(Math.min(room, (1L << NUMBER_BITS) / 2));
    // A loss of data skips what is left of a range, which must not use up the width.
    long maxStep =
        Math.max(1, Math.min(CounterConfig.DEFAULT_MAX_STEP, (room + 1) / 100 / stride.width()));
    // Each length of period has its own counter: a month must not go on from its 18th day's value.
    String name = key.name() + "@" + pattern.period().name().toLowerCase(Locale.ROOT);
    sequence =
        new Sequence(
            new StoreKey(key.namespace(), name), config, maxStep, this::floor, stores, platform);
    sequence.start();
  }

  @Override
  public String next() {
    long after = sequence.take(1);
    Period period = periodOf(after);
    String number = Long.toString(stride.firstAbove(after - period.base()));
    int padding = width - number.length();
    if (padding < 0 && !widen) {
      throw new IdUnavailableException(
          "After %s, the number %s does not fit %s.width of %s. Raise it, or set overflow to widen."
              .formatted(period.text(), number, propertyPrefix, width));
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
    return LocalDateTime.ofInstant(clock.instant(), zone);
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
              prefix + pattern.formatter().format(start));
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

  private static ZoneId zone(String prefix, @Nullable String typed) {
    if (typed == null || typed.isBlank()) {
      return ZoneId.systemDefault();
    }
    String text = typed.strip();
    try {
      return ZoneId.of(
          ZoneId.getAvailableZoneIds().stream()
              .filter(text::equalsIgnoreCase)
              .findAny()
              .orElse(text.toUpperCase(Locale.ROOT)));
    } catch (DateTimeException e) {
      throw new IdSetupException(
          "%s.zone is '%s', which is not a time zone.".formatted(prefix, typed),
          "Give a region such as Asia/Shanghai, or an offset such as UTC+8, without quotes.");
    }
  }

  private static long baseOf(LocalDateTime localTime) {
    return Math.multiplyExact(localTime.toEpochSecond(ZoneOffset.UTC), 1L << NUMBER_BITS);
  }
}
