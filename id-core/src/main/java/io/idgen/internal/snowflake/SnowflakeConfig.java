package io.idgen.internal.snowflake;

import io.idgen.IdFormat;
import io.idgen.IdSetupException;
import io.idgen.internal.lease.LeaseSettings;
import io.idgen.internal.lease.SlotSet;
import io.idgen.internal.lease.Terms;
import io.idgen.internal.support.Checks;
import io.idgen.snowflake.SnowflakeLayout;
import io.idgen.snowflake.SnowflakeSettings;
import io.idgen.support.StoreKey;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * A generator's {@link SnowflakeSettings}, checked and with their defaults filled in.
 *
 * @param maxLagMillis the lag limit, or {@link Long#MAX_VALUE}
 * @param shards how many shards {@code nextId(shardKey)} tells apart: a power of two
 */
public record SnowflakeConfig(
    SnowflakeLayout layout,
    LeaseSettings lease,
    int maxSlots,
    long maxLagMillis,
    int shards,
    IdFormat format) {

  private static final int DEFAULT_MAX_SLOTS = 64;
  private static final Duration LONGEST_LAG = Duration.ofDays(365);

  /** March 1973. A smaller number is far more likely seconds, or a date without dashes. */
  private static final long LEAST_LIKELY_MILLIS = 100_000_000_000L;

  /**
   * Checks settings, whose errors name them under {@code prefix}.
   *
   * @throws IdSetupException if one is wrong
   */
  public static SnowflakeConfig of(StoreKey pool, String prefix, SnowflakeSettings settings) {
    SnowflakeLayout layout = layout(prefix, settings);
    int maxSlots =
        number(prefix + ".max-slots", settings.getMaxSlots(), DEFAULT_MAX_SLOTS, 1, 1024);
    return new SnowflakeConfig(
        layout,
        lease(pool, prefix, settings, layout),
        settings.getWorkerId() != null ? 1 : maxSlots,
        maxLagMillis(prefix, settings.getMaxLag()),
        1 << number(prefix + ".shard-bits", settings.getShardBits(), 0, 0, layout.sequenceBits()),
        Checks.format(prefix, settings.getFormat(), settings.getPrefix()));
  }

  /** Returns the layout that settings give, or throws {@link IdSetupException}. */
  public static SnowflakeLayout layout(String prefix, SnowflakeSettings settings) {
    SnowflakeLayout preset =
        switch (settings.getPreset()) {
          case CLASSIC -> SnowflakeLayout.CLASSIC;
          case JS_SAFE -> SnowflakeLayout.JS_SAFE;
        };
    int most = SnowflakeLayout.MAX_SLOT_BITS;
    int datacenter =
        number(
            prefix + ".datacenter-bits",
            settings.getDatacenterBits(),
            preset.datacenterBits(),
            0,
            most);
    int worker =
        number(
            prefix + ".worker-bits",
            settings.getWorkerBits(),
            preset.workerBits(),
            0,
            most - datacenter);
    int sequence =
        number(
            prefix + ".sequence-bits",
            settings.getSequenceBits(),
            preset.sequenceBits(),
            0,
            SnowflakeLayout.MAX_SEQUENCE_BITS);
    String typed = settings.getEpoch();
    long epoch = typed == null || typed.isBlank() ? preset.epochMillis() : epoch(prefix, typed);
    Checks.inRange(prefix + ".epoch", epoch, 0, Long.MAX_VALUE - 1);
    int timestamp = preset.totalBits() - datacenter - worker - sequence;
    return new SnowflakeLayout(timestamp, datacenter, worker, sequence, epoch);
  }

  /** Returns where the settings are, for messages. */
  String properties() {
    return lease.propertyPrefix();
  }

  boolean limitsLag() {
    return maxLagMillis != Long.MAX_VALUE;
  }

  /** Throws unless the layout can hold this time. */
  void requireUsableAt(long now) {
    if (layout.epochMillis() > now) {
      throw new IdSetupException(
          "%s.epoch is %s (%s), which is in the future: it is now %s."
              .formatted(
                  properties(),
                  layout.epochMillis(),
                  Instant.ofEpochMilli(layout.epochMillis()),
                  Instant.ofEpochMilli(now)),
          "Set %s.epoch to a time in the past.".formatted(properties()));
    }
    if (layout.lastTick() < now) {
      throw new IdSetupException(
          "The layout %s has run out: its %s timestamp bits ended at %s."
              .formatted(layout, layout.timestampBits(), layout.end()),
          ("Lower %1$s.datacenter-bits, %1$s.worker-bits or %1$s.sequence-bits, or, for new"
                  + " tables, set a later %1$s.epoch.")
              .formatted(properties()));
    }
  }

  private static long epoch(String prefix, String typed) {
    String text = typed.strip();
    String problem;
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
      problem = "looks like seconds or a date rather than milliseconds";
    } catch (DateTimeException | ArithmeticException | NumberFormatException e) {
      problem = "is not a time";
    }
    throw new IdSetupException(
        "%s.epoch is '%s', which %s.".formatted(prefix, typed, problem),
        "Give epoch milliseconds (1704067200000), an instant with its zone (2024-01-01T00:00:00Z)"
            + " or a date in UTC (2024-01-01).");
  }

  private static LeaseSettings lease(
      StoreKey pool, String prefix, SnowflakeSettings settings, SnowflakeLayout layout) {
    SlotSet excluded;
    try {
      excluded = SlotSet.parse(String.join(",", settings.getExcludedSlots()), layout.slotCount());
    } catch (IllegalArgumentException e) {
      throw new IdSetupException(
          "%s.excluded-slots is invalid: %s.".formatted(prefix, e.getMessage()),
          "List slots and ranges between commas, without quotes: 0-31,100.");
    }
    SlotSet pinned =
        pinnedSlots(prefix, settings.getDatacenterId(), settings.getWorkerId(), layout);
    SlotSet slots = pinned.without(excluded);
    if (slots.size() == 0) {
      throw new IdSetupException(
          "%s.excluded-slots is '%s', which leaves none of the slots %s."
              .formatted(prefix, excluded, pinned),
          "Exclude fewer slots, or change %1$s.datacenter-id or %1$s.worker-id.".formatted(prefix));
    }
    boolean pinsDatacenter = settings.getDatacenterId() != null && layout.datacenterBits() > 0;
    return new LeaseSettings(
        pool, new Terms(layout.toString(), pinsDatacenter, excluded), slots, prefix);
  }

  private static SlotSet pinnedSlots(
      String prefix,
      @Nullable Integer datacenterId,
      @Nullable Integer workerId,
      SnowflakeLayout layout) {
    if (datacenterId == null && workerId == null) {
      return SlotSet.range(0, layout.slotCount());
    }
    if (datacenterId == null && layout.datacenterBits() > 0) {
      throw new IdSetupException(
          "%1$s.worker-id is %2$s, but %1$s.datacenter-id is not set.".formatted(prefix, workerId),
          "Set both to lease exactly one slot, or remove worker-id to lease any.");
    }
    int workers = 1 << layout.workerBits();
    int datacenters = 1 << layout.datacenterBits();
    int first = number(prefix + ".datacenter-id", datacenterId, 0, 0, datacenters - 1) * workers;
    int worker = number(prefix + ".worker-id", workerId, 0, 0, workers - 1);
    return SlotSet.range(first + worker, first + (workerId == null ? workers : worker + 1));
  }

  private static long maxLagMillis(String prefix, @Nullable Duration maxLag) {
    if (maxLag == null) {
      return Long.MAX_VALUE;
    }
    if (maxLag.compareTo(Duration.ofMillis(1)) < 0 || maxLag.compareTo(LONGEST_LAG) > 0) {
      throw new IdSetupException(
          "%s.max-lag is %s, outside its range of 1 ms to 365 days.".formatted(prefix, maxLag),
          "Set it to a duration such as 30s, or remove it to allow any lag.");
    }
    return maxLag.toMillis();
  }

  private static int number(
      String property, @Nullable Integer value, int fallback, int min, int max) {
    return (int) Checks.inRange(property, value != null ? value : fallback, min, max);
  }
}
