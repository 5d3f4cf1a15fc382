package io.idgen.snowflake;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.idgen.lease.StoreClock;

/**
 * Decides how many slots a generator wants: more while callers keep waiting for the clock, fewer
 * once a second has passed in which fewer would have done. Used under the generator's lock.
 */
final class Demand {

  /** Waiting for this many ticks within one window is sustained demand, not a burst. */
  private static final int WAITS_TO_WIDEN = 8;

  private static final int GROWTH = 4;
  private static final int HEADROOM = 4;
  private static final long WINDOW = MILLISECONDS.toNanos(900);

  private final int maxSlots;
  private int wanted = 1;
  private long windowStart;
  private long filledBlocks;
  private int waits;
  private long lastTickWaitedFor;
  private boolean waitedInWindow;

  Demand(int maxSlots, long nanoTime) {
    this.maxSlots = maxSlots;
    windowStart = nanoTime;
  }

  /** Notes that callers used up one tick of one slot. */
  void blockFilled() {
    filledBlocks++;
  }

  /** Notes that a caller must wait before it may use a tick; returns whether to widen now. */
  boolean waitingFor(long tick) {
    waitedInWindow = true;
    if (tick == lastTickWaitedFor || wanted == maxSlots) {
      return false;
    }
    lastTickWaitedFor = tick;
    if (++waits < WAITS_TO_WIDEN) {
      return false;
    }
    waits = 0;
    wanted = Math.min(maxSlots, wanted * GROWTH);
    return true;
  }

  int wantedSlots(long nanoTime) {
    long elapsed = nanoTime - windowStart;
    if (elapsed >= WINDOW) {
      if (!waitedInWindow) {
        long slotsInUse = filledBlocks * HEADROOM / (elapsed / StoreClock.NANOS_PER_TICK);
        wanted = (int) Math.max(1, Math.min(wanted, slotsInUse));
      }
      windowStart = nanoTime;
      filledBlocks = 0;
      waits = 0;
      waitedInWindow = false;
    }
    return wanted;
  }
}
