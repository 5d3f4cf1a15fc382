package io.idgen.sample;

import io.idgen.IdFormat;
import io.idgen.IdGenerators;
import io.idgen.opaque.OpaqueIds;
import io.idgen.snowflake.DecodedId;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.snowflake.SnowflakeLayout;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Takes a Snowflake ID apart. Every number decodes to some time, so it also says how far that time
 * can be believed.
 */
@Component
final class Decoder {

  /** Covers the lead of timestamps, and clocks that differ. */
  private static final Duration SLACK = Duration.ofMinutes(1);

  /** Small numbers, such as a counter's, all decode to the first days of a layout. */
  private static final Duration FIRST_DAYS = Duration.ofDays(30);

  /**
   * The parts of an ID.
   *
   * @param form how the text was read
   * @param plausible false if no generator with this layout can have made the ID
   * @param doubt why the time may be wrong, or null if it falls within this instance's life
   */
  record Decoded(
      long id,
      String form,
      String generator,
      Instant time,
      int datacenterId,
      int workerId,
      int sequence,
      SnowflakeLayout layout,
      boolean plausible,
      @Nullable String doubt) {}

  private final Map<String, SnowflakeGenerator> generators;
  private final OpaqueIds opaque;
  private final Instant started = Instant.now();

  Decoder(IdGenerators generators, OpaqueIds opaque) {
    this.generators = generators.ofType(SnowflakeGenerator.class);
    this.opaque = opaque;
  }

  /**
   * Tells the forms apart by their length, except that digits alone are read as decimal.
   *
   * @throws IllegalArgumentException with a message for the person who typed the text
   */
  Decoded decode(String text) {
    if (text.isEmpty()) {
      throw new IllegalArgumentException("There is nothing to decode. Paste an ID, or make one.");
    } else if (text.matches("\\d+")) {
      return decode(IdFormat.DECIMAL.parse(text), "decimal");
    } else if (text.matches("[0-9A-Za-z]{11}")) {
      return decode(IdFormat.BASE62.parse(text), "base62");
    } else if (text.matches("[0-9A-Za-z]{13}")) {
      return decode(IdFormat.BASE32.parse(text), "base32");
    }
    long id =
        opaque
            .decode(text)
            .orElseThrow(() ->
                new IllegalArgumentException(
                    "This is not a decimal, base32 or base62 ID, nor an opaque ID under this"
                        + " instance's key."));
    return decode(id, "opaque");
  }

  /** Uses the narrowest layout that holds the ID: a wider one left that range long ago. */
  private Decoded decode(long id, String form) {
    Map.Entry<String, SnowflakeGenerator> maker =
        generators.entrySet().stream()
            .filter(named -> id >>> named.getValue().layout().totalBits() == 0)
            .min(Comparator.comparingInt(named -> named.getValue().layout().totalBits()))
            .orElseThrow(
                () -> new IllegalArgumentException(id + " has more bits than any generator here."));
    SnowflakeLayout layout = maker.getValue().layout();
    DecodedId parts = layout.decode(id);
    String objection = objection(parts.time(), layout);
    return new Decoded(
        id,
        form,
        maker.getKey(),
        parts.time(),
        parts.datacenterId(),
        parts.workerId(),
        parts.sequence(),
        layout,
        objection == null,
        objection != null ? objection : reservation(parts.time()));
  }

  private static @Nullable String objection(Instant time, SnowflakeLayout layout) {
    if (time.isAfter(Instant.now().plus(SLACK))) {
      return "This time is implausible: it lies in the future. The text is no ID of this sample.";
    } else if (time.isBefore(Instant.ofEpochMilli(layout.epochMillis()).plus(FIRST_DAYS))) {
      return "This time is implausible: every small number decodes to the layout's first days."
          + " A segment or sequence number holds no time.";
    }
    return null;
  }

  private @Nullable String reservation(Instant time) {
    return time.isBefore(started.minus(SLACK))
        ? "This time is before this instance started. Believe it only if you know that the text is"
            + " a Snowflake ID with this layout."
        : null;
  }
}
