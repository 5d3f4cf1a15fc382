package io.idgen.snowflake;

import io.idgen.IdFormat;
import io.idgen.IdSetupException;
import io.idgen.lease.LeaseSettings;
import io.idgen.lease.SlotSet;
import io.idgen.lease.Terms;
import io.idgen.support.Checks;
import io.idgen.support.StoreKey;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The settings of one Snowflake generator. Each method stands for the property of its name, and
 * null leaves the default. They are checked together when a generator is made from them.
 */
public final class SnowflakeSettings {

  private static final int DEFAULT_MAX_SLOTS = 32;
  private static final int MOST_SLOTS = 1024;
  private static final Duration LONGEST_LAG = Duration.ofDays(365);

  private final StoreKey pool;
  private final String prefix;
  private SnowflakeLayout preset = SnowflakeLayout.CLASSIC;
  private @Nullable Long epoch;
  private @Nullable Integer datacenterBits;
  private @Nullable Integer workerBits;
  private @Nullable Integer sequenceBits;
  private @Nullable Integer datacenterId;
  private @Nullable Integer workerId;
  private @Nullable Integer maxSlots;
  private @Nullable Integer shardBits;
  private @Nullable Duration maxLag;
  private String excludedSlots = "";
  private IdFormat format = IdFormat.DECIMAL;

  /** Starts from the defaults. Errors name properties under {@code propertyPrefix}. */
  public SnowflakeSettings(StoreKey pool, String propertyPrefix) {
    this.pool = pool;
    this.prefix = propertyPrefix;
  }

  public SnowflakeSettings preset(SnowflakeLayout preset) {
    this.preset = preset;
    return this;
  }

  public SnowflakeSettings epoch(@Nullable Long epochMillis) {
    this.epoch = epochMillis;
    return this;
  }

  public SnowflakeSettings bits(
      @Nullable Integer datacenterBits,
      @Nullable Integer workerBits,
      @Nullable Integer sequenceBits) {
    this.datacenterBits = datacenterBits;
    this.workerBits = workerBits;
    this.sequenceBits = sequenceBits;
    return this;
  }

  public SnowflakeSettings pin(@Nullable Integer datacenterId, @Nullable Integer workerId) {
    this.datacenterId = datacenterId;
    this.workerId = workerId;
    return this;
  }

  public SnowflakeSettings excludedSlots(String excludedSlots) {
    this.excludedSlots = excludedSlots;
    return this;
  }

  public SnowflakeSettings maxSlots(@Nullable Integer maxSlots) {
    this.maxSlots = maxSlots;
    return this;
  }

  public SnowflakeSettings maxLag(@Nullable Duration maxLag) {
    this.maxLag = maxLag;
    return this;
  }

  public SnowflakeSettings shardBits(@Nullable Integer shardBits) {
    this.shardBits = shardBits;
    return this;
  }

  public SnowflakeSettings format(IdFormat format) {
    this.format = format;
    return this;
  }

  /**
   * Returns the layout that these settings give.
   *
   * @throws IdSetupException if they give none
   */
  public SnowflakeLayout layout() {
    int most = Terms.MAX_SLOT_BITS;
    int datacenter = number("datacenter-bits", datacenterBits, preset.datacenterBits(), 0, most);
    int worker = number("worker-bits", workerBits, preset.workerBits(), 0, most - datacenter);
    int sequence =
        number(
            "sequence-bits",
            sequenceBits,
            preset.sequenceBits(),
            0,
            SnowflakeLayout.MAX_SEQUENCE_BITS);
    long epochMillis =
        Checks.inRange(
            prefix + ".epoch", epoch != null ? epoch : preset.epochMillis(), 0, Long.MAX_VALUE - 1);
    int timestamp = preset.totalBits() - datacenter - worker - sequence;
    return new SnowflakeLayout(timestamp, datacenter, worker, sequence, epochMillis);
  }

  LeaseSettings lease() {
    SnowflakeLayout layout = layout();
    SlotSet excluded;
    try {
      excluded = SlotSet.parse(excludedSlots, layout.slotCount());
    } catch (IllegalArgumentException e) {
      throw new IdSetupException(
          "%s.excluded-slots is invalid: %s.".formatted(prefix, e.getMessage()),
          "List slots and ranges between commas, without quotes: 0-31,100.");
    }
    SlotSet pinned = pinnedSlots(layout);
    SlotSet slots = pinned.without(excluded);
    if (slots.size() == 0) {
      throw new IdSetupException(
          "%s.excluded-slots is '%s', which leaves none of the slots %s."
              .formatted(prefix, excluded, pinned),
          "Exclude fewer slots, or change %1$s.datacenter-id or %1$s.worker-id.".formatted(prefix));
    }
    boolean pinsDatacenter = datacenterId != null && layout.datacenterBits() > 0;
    return new LeaseSettings(
        pool, new Terms(layout.toString(), pinsDatacenter, excluded), slots, prefix);
  }

  int slotLimit() {
    int limit = number("max-slots", maxSlots, DEFAULT_MAX_SLOTS, 1, MOST_SLOTS);
    return workerId != null ? 1 : limit;
  }

  /** Returns the limit in milliseconds, or {@link Position#ANY_LAG}. */
  long lagLimit() {
    if (maxLag == null) {
      return Position.ANY_LAG;
    }
    if (maxLag.compareTo(Duration.ofMillis(1)) < 0 || maxLag.compareTo(LONGEST_LAG) > 0) {
      throw new IdSetupException(
          "%s.max-lag is %s, outside its range of 1 ms to 365 days.".formatted(prefix, maxLag),
          "Set it to a duration such as 30s, or remove it to allow any lag.");
    }
    return maxLag.toMillis();
  }

  long shardMask() {
    return (1L << number("shard-bits", shardBits, 0, 0, layout().sequenceBits())) - 1;
  }

  IdFormat textFormat() {
    return format;
  }

  /** Throws unless the layout can hold this time. */
  static void requireUsableAt(long now, SnowflakeLayout layout, String prefix) {
    if (layout.epochMillis() > now) {
      throw new IdSetupException(
          "%s.epoch is %s (%s), which is in the future: it is now %s."
              .formatted(
                  prefix,
                  layout.epochMillis(),
                  Instant.ofEpochMilli(layout.epochMillis()),
                  Instant.ofEpochMilli(now)),
          "Set %s.epoch to a time in the past.".formatted(prefix));
    }
    if (layout.lastTick() < now) {
      throw new IdSetupException(
          "The layout %s has run out: its %s timestamp bits ended at %s."
              .formatted(layout, layout.timestampBits(), layout.end()),
          ("Lower %1$s.datacenter-bits, %1$s.worker-bits or %1$s.sequence-bits, or, for new"
                  + " tables, set a later %1$s.epoch.")
              .formatted(prefix));
    }
  }

  private SlotSet pinnedSlots(SnowflakeLayout layout) {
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
    int first = number("datacenter-id", datacenterId, 0, 0, datacenters - 1) * workers;
    int worker = number("worker-id", workerId, 0, 0, workers - 1);
    return SlotSet.range(first + worker, first + (workerId == null ? workers : worker + 1));
  }

  private int number(String name, @Nullable Integer value, int fallback, int min, int max) {
    return (int) Checks.inRange(prefix + "." + name, value != null ? value : fallback, min, max);
  }
}
