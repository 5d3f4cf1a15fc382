package io.idgen.autoconfigure;

import io.idgen.IdFormat;
import io.idgen.IdSetupException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads the property values that Spring's binder leaves as text. */
final class PropertyValues {

  /** March 1973. A smaller number is far more likely seconds, or a date without dashes. */
  private static final long LEAST_LIKELY_MILLIS = 100_000_000_000L;

  private PropertyValues() {}

  static @Nullable Long epoch(String prefix, @Nullable String typed) {
    if (typed == null || typed.isBlank()) {
      return null;
    }
    String text = typed.strip();
    try {
      if (!text.matches("\\d+")) {
        OffsetDateTime time =
            text.contains(":")
                ? OffsetDateTime.parse(text)
                : LocalDate.parse(text).atStartOfDay().atOffset(ZoneOffset.UTC);
        return time.toInstant().toEpochMilli();
      }
      long millis = Long.parseLong(text);
      if (millis == 0 || millis >= LEAST_LIKELY_MILLIS) {
        return millis;
      }
      throw badEpoch(prefix, typed, "looks like seconds or a date rather than milliseconds");
    } catch (DateTimeException | ArithmeticException | NumberFormatException e) {
      throw badEpoch(prefix, typed, "is not a time");
    }
  }

  static IdFormat format(String prefix, SnowflakeProperties generator) {
    IdFormat format = generator.getFormat().form();
    String text = generator.getPrefix().strip();
    try {
      return text.isEmpty() ? format : format.withPrefix(text);
    } catch (IllegalArgumentException e) {
      throw new IdSetupException(
          "%s.prefix is '%s'.".formatted(prefix, text), e.getMessage() + ".");
    }
  }

  static ZoneId zone(String prefix, @Nullable String typed) {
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

  private static IdSetupException badEpoch(String prefix, String typed, String problem) {
    return new IdSetupException(
        "%s.epoch is '%s', which %s.".formatted(prefix, typed, problem),
        "Give epoch milliseconds (1704067200000), an instant with its zone (2024-01-01T00:00:00Z)"
            + " or a date in UTC (2024-01-01), without quotes.");
  }
}
