package io.idgen.internal.counter;

import io.idgen.IdSetupException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The date part of a serial, whose smallest field sets the period. Only patterns are accepted whose
 * text has a fixed width, differs for each period, and sorts as time does. The pattern {@code none}
 * has no text and one endless period.
 */
record DatePattern(String text, DateTimeFormatter formatter, ChronoUnit period) {

  private static final String NONE = "none";

  private static final int LONGEST = 40;

  /** A run of one letter, letters in single quotes, or a separator. */
  private static final Pattern TOKEN = Pattern.compile("(([A-Za-z])\\2*)|'[A-Za-z]+'|[-_./:]");

  /** For each period, the fields that may come next and the period that they lead to. */
  private static final Map<ChronoUnit, Map<String, ChronoUnit>> NEXT =
      Map.of(
          ChronoUnit.FOREVER,
          Map.of(
              "yyyy", ChronoUnit.YEARS,
              "yy", ChronoUnit.YEARS,
              "uuuu", ChronoUnit.YEARS,
              "uu", ChronoUnit.YEARS),
          ChronoUnit.YEARS,
          Map.of("MM", ChronoUnit.MONTHS, "DDD", ChronoUnit.DAYS),
          ChronoUnit.MONTHS,
          Map.of("dd", ChronoUnit.DAYS),
          ChronoUnit.DAYS,
          Map.of("HH", ChronoUnit.HOURS),
          ChronoUnit.HOURS,
          Map.of("mm", ChronoUnit.MINUTES),
          ChronoUnit.MINUTES,
          Map.of("ss", ChronoUnit.SECONDS));

  private static final Map<Character, String> MEANINGS =
      Map.of(
          'Y', " (the year of the week, which is wrong around New Year)",
          'D', " (the day of the year)",
          'h', " (the hour from 1 to 12, which comes twice a day)",
          'm', " (the minute)",
          'M', " (the month)");

  static DatePattern parse(String property, String pattern) {
    if (pattern.equalsIgnoreCase(NONE)) {
      return new DatePattern(
          NONE, DateTimeFormatter.ofPattern("", Locale.ROOT), ChronoUnit.FOREVER);
    }
    ChronoUnit period = ChronoUnit.FOREVER;
    for (String field : fields(property, pattern)) {
      Map<String, ChronoUnit> allowed = NEXT.getOrDefault(period, Map.of());
      ChronoUnit next = allowed.get(field);
      if (next == null) {
        throw refused(
            property,
            pattern,
            "%s%s stands where only %s may, so serials could repeat or sort wrongly"
                .formatted(
                    field,
                    MEANINGS.getOrDefault(field.charAt(0), ""),
                    allowed.isEmpty()
                        ? "the end"
                        : String.join(" or ", allowed.keySet().stream().sorted().toList())));
      }
      period = next;
    }
    if (period == ChronoUnit.FOREVER) {
      throw refused(property, pattern, "it has no year outside quotes");
    }
    return new DatePattern(pattern, DateTimeFormatter.ofPattern(pattern, Locale.ROOT), period);
  }

  boolean hasDate() {
    return period != ChronoUnit.FOREVER;
  }

  String format(LocalDateTime time) {
    return formatter.format(time);
  }

  /** Returns a text that is the same for two patterns only if they write all dates alike. */
  String canonical() {
    return text.replace("uu", "yy");
  }

  LocalDateTime startOfPeriod(LocalDateTime time) {
    return switch (period) {
      case YEARS -> time.toLocalDate().withDayOfYear(1).atStartOfDay();
      case MONTHS -> time.toLocalDate().withDayOfMonth(1).atStartOfDay();
      default -> time.truncatedTo(period);
    };
  }

  private static List<String> fields(String property, String pattern) {
    if (pattern.length() > LONGEST) {
      throw refused(property, pattern, "it is longer than " + LONGEST + " characters");
    }
    List<String> fields = new ArrayList<>();
    Matcher token = TOKEN.matcher(pattern);
    for (int at = 0; at < pattern.length(); at = token.end()) {
      if (!token.region(at, pattern.length()).lookingAt()) {
        throw refused(
            property,
            pattern,
            "<" + pattern.charAt(at) + "> is not one of the separators - _ . / :");
      }
      if (token.group(1) != null) {
        fields.add(token.group(1));
      }
    }
    return fields;
  }

  private static IdSetupException refused(String property, String pattern, String reason) {
    return new IdSetupException(
        "%s is '%s': %s.".formatted(property, pattern, reason),
        "Use yyyy or yy, then as many of MM, dd, HH, mm and ss as you need, in that order and"
            + " letter case: yyyyMMdd, say. For no date, use none.");
  }
}
