package io.idgen.internal.counter;

import io.idgen.IdSetupException;
import io.idgen.IdUnavailableException;
import io.idgen.counter.SerialSettings;
import io.idgen.internal.support.Checks;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Locale;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A serial's checked settings, and how they write a number.
 *
 * @param properties where the settings are, for messages
 * @param keyRunsIntoNumber whether only digits follow the key in a serial
 */
record SerialFormat(
    String properties,
    String prefix,
    DatePattern pattern,
    ZoneId zone,
    int width,
    boolean widen,
    boolean scramble,
    boolean keyRunsIntoNumber) {

  private static final String KEY = "{key}";
  private static final int WIDEST = 18;
  private static final Pattern PREFIX = Pattern.compile("(?![\"'‘“].*[\"'’”]$)\\P{Cntrl}{0,64}");

  static SerialFormat of(CounterConfig config, SerialSettings settings) {
    String properties = config.properties();
    String prefix = settings.getPrefix().strip();
    if (!PREFIX.matcher(prefix).matches()) {
      throw new IdSetupException(
          "%s.prefix is <%s>.".formatted(properties, prefix),
          "Use at most 64 printable characters, without quotes around them.");
    }
    if (prefix.replaceFirst(Pattern.quote(KEY), "").matches(".*[{｛]\\s*\\p{L}.*[}｝].*")) {
      throw new IdSetupException(
          "%s.prefix is <%s>.".formatted(properties, prefix),
          "Only {key} is a placeholder. Write it at most once, in lower case and without spaces.");
    }
    DatePattern pattern =
        DatePattern.parse(properties + ".date-pattern", settings.getDatePattern().strip());
    ZoneId zone = zone(properties, settings.getZone());
    int width = (int) Checks.inRange(properties + ".width", settings.getWidth(), 1, WIDEST);
    boolean scramble = settings.isScramble();
    // Then only the number's width tells where the key ends: 1 and 23 read as 12 and 3 do.
    boolean keyRunsIntoNumber =
        prefix.contains(KEY)
            && (prefix.substring(prefix.indexOf(KEY) + KEY.length())
                    + pattern.format(LocalDateTime.of(2000, 1, 1, 0, 0)))
                .matches("[0-9]*");
    boolean widen = settings.getOverflow() == SerialSettings.Overflow.WIDEN && !keyRunsIntoNumber;
    if (scramble) {
      Scrambler.requireUsable(properties, width, config.stride(), settings.isGapless());
    }
    return new SerialFormat(
        properties, prefix, pattern, zone, width, widen, scramble, keyRunsIntoNumber);
  }

  boolean printsKey() {
    return prefix.contains(KEY);
  }

  /** Returns the largest number that the width holds. */
  long room() {
    return (long) Math.pow(10, width) - 1;
  }

  /** Returns the largest number that can be written in a period. */
  long largest(boolean scrambled) {
    return widen && !scrambled ? Long.MAX_VALUE : room();
  }

  /** Returns what writes the numbers of a period, for a key or for "". */
  LongFunction<String> writer(Periods.Period period, String key) {
    String head = prefix.replace(KEY, key) + period.date();
    return number -> write(head, period, key, number);
  }

  private String write(String head, Periods.Period period, String key, long number) {
    Scrambler scrambler = period.scrambler();
    if (number > largest(scrambler != null)) {
      throw new IdUnavailableException(
          "After %s, the number %s does not fit %s.width of %s. %s"
              .formatted(head, number, properties, width, remedy(scrambler != null)));
    }
    String digits = Long.toString(number);
    String padded = "0".repeat(Math.max(0, width - digits.length())) + digits;
    return head + (scrambler == null ? padded : scrambler.scramble(padded, period.base(), key));
  }

  private String remedy(boolean scrambled) {
    if (keyRunsIntoNumber) {
      return "A longer one could spell another key's. Put a separator after {key} in the prefix.";
    }
    return scrambled
        ? "Raise it: a scrambled number never widens."
        : "Raise it, or set overflow to widen.";
  }

  private static ZoneId zone(String properties, @Nullable String typed) {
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
          "%s.zone is '%s', which is not a time zone.".formatted(properties, typed),
          "Give a region such as Asia/Shanghai, or an offset such as UTC+8. Quotes belong only in YAML.");
    }
  }
}
