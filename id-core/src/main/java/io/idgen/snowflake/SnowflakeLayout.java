package io.idgen.snowflake;

import java.time.Instant;

/**
 * The fields of a Snowflake ID, from high bits to low: milliseconds since the epoch, datacenter,
 * worker, sequence. A <em>slot</em> is datacenter and worker read as one number.
 *
 * @param epochMillis the time that a timestamp of 0 stands for
 */
public record SnowflakeLayout(
    int timestampBits, int datacenterBits, int workerBits, int sequenceBits, long epochMillis) {

  /** The layout of MyBatis-Plus, Hutool and Leaf. */
  public static final SnowflakeLayout CLASSIC = new SnowflakeLayout(41, 5, 5, 12, 1288834974657L);

  /** 53 bits, so that a JavaScript number holds every ID exactly. */
  public static final SnowflakeLayout JS_SAFE =
      new SnowflakeLayout(41, 0, 7, 5, CLASSIC.epochMillis());

  /** The most bits that datacenter and worker can have together. */
  public static final int MAX_SLOT_BITS = 16;

  /** The most bits that the sequence can have. */
  public static final int MAX_SEQUENCE_BITS = 24;

  /** Rejects fields that do not fit a positive {@code long}. */
  public SnowflakeLayout {
    if (timestampBits < 1
        || datacenterBits < 0
        || workerBits < 0
        || sequenceBits < 0
        || epochMillis < 0
        || (long) datacenterBits + workerBits > MAX_SLOT_BITS
        || sequenceBits > MAX_SEQUENCE_BITS
        || (long) timestampBits + datacenterBits + workerBits + sequenceBits >= Long.SIZE) {
      throw new IllegalArgumentException(
          ("The layout %s/%s/%s/%s@%s has a negative part, or more than 63 bits in all, 16 for"
                  + " datacenter and worker, or 24 for the sequence")
              .formatted(timestampBits, datacenterBits, workerBits, sequenceBits, epochMillis));
    }
  }

  /**
   * Takes an ID apart.
   *
   * @throws IllegalArgumentException if it is negative or has more bits than the layout
   */
  public DecodedId decode(long id) {
    if (id >>> totalBits() != 0) {
      throw new IllegalArgumentException(
          "%s is not an ID of this layout, whose IDs run from 0 to %s"
              .formatted(id, (1L << totalBits()) - 1));
    }
    int slot = slotOf(id);
    return new DecodedId(
        Instant.ofEpochMilli(epochMillis).plusMillis(id >>> timestampShift()),
        datacenterOf(slot),
        workerOf(slot),
        (int) id & (idsPerTick() - 1));
  }

  /**
   * Returns the smallest ID whose timestamp is this instant's millisecond, for range queries. An
   * instant before the epoch gives 0.
   *
   * @throws IllegalArgumentException if the instant is after {@link #end}
   */
  public long firstIdAt(Instant instant) {
    if (instant.isBefore(Instant.ofEpochMilli(epochMillis))) {
      return 0;
    }
    if (!instant.isBefore(end().plusMillis(1))) {
      throw new IllegalArgumentException(instant + " is after the layout runs out, at " + end());
    }
    return firstId(instant.toEpochMilli(), 0);
  }

  /** Returns the last millisecond that a timestamp can hold. */
  public Instant end() {
    return Instant.ofEpochMilli(lastTick());
  }

  /** Returns how many bits an ID uses. */
  public int totalBits() {
    return timestampBits + timestampShift();
  }

  /** Returns the datacenter that a slot belongs to. */
  public int datacenterOf(int slot) {
    return slot >>> workerBits;
  }

  /** Returns a slot's worker number within its datacenter. */
  public int workerOf(int slot) {
    return slot & ((1 << workerBits) - 1);
  }

  /** Returns how many slots there are. */
  public int slotCount() {
    return 1 << (datacenterBits + workerBits);
  }

  /** Returns how many IDs one slot has in one tick, which is a millisecond. */
  public int idsPerTick() {
    return 1 << sequenceBits;
  }

  /** Returns {@link #end} in epoch milliseconds. */
  public long lastTick() {
    return epochMillis + Math.min((1L << timestampBits) - 1, Long.MAX_VALUE - 1 - epochMillis);
  }

  /** Returns an ID's time in epoch milliseconds. For -1, that is the one before the epoch. */
  public long tickOf(long id) {
    return epochMillis + (id >> timestampShift());
  }

  /** Returns an ID's slot. */
  public int slotOf(long id) {
    return (int) (id >>> sequenceBits) & (slotCount() - 1);
  }

  /** Returns the smallest ID of a slot at a time in epoch milliseconds that the layout holds. */
  public long firstId(long tick, int slot) {
    return (tick - epochMillis) << timestampShift() | (long) slot << sequenceBits;
  }

  private int timestampShift() {
    return datacenterBits + workerBits + sequenceBits;
  }

  /** Returns {@code 41/5/5/12@1288834974657}, say. Holders compare this: it is a stored format. */
  @Override
  public String toString() {
    return "%s/%s/%s/%s@%s"
        .formatted(timestampBits, datacenterBits, workerBits, sequenceBits, epochMillis);
  }
}
