package io.idgen.internal.lease;

/**
 * The store's clock, carried forward by the host's monotonic one.
 *
 * @param offsetNanos what to add to a reading of the monotonic clock to get epoch nanoseconds
 */
public record StoreClock(long offsetNanos) {

  /** A tick is one millisecond. */
  public static final long NANOS_PER_TICK = 1_000_000;

  static StoreClock showing(long millis, long nanoTime) {
    return new StoreClock(millis * NANOS_PER_TICK - nanoTime);
  }

  /** Returns the store's time in epoch milliseconds at a reading of the monotonic clock. */
  public long tickAt(long nanoTime) {
    return (nanoTime + offsetNanos) / NANOS_PER_TICK;
  }

  /** Returns the reading of the monotonic clock at which a tick begins. */
  public long startOf(long tick) {
    return tick * NANOS_PER_TICK - offsetNanos;
  }

  /**
   * Returns this clock moved as little as agrees with a store that showed {@code millis} at some
   * moment between two readings. A slow reply therefore does not drag the clock back.
   */
  StoreClock adjustedTo(long millis, long sentNanos, long receivedNanos) {
    if (tickAt(receivedNanos) < millis) {
      return showing(millis, receivedNanos);
    }
    return tickAt(sentNanos) > millis ? showing(millis, sentNanos) : this;
  }
}
