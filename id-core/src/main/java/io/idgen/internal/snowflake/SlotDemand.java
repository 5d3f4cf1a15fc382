package io.idgen.internal.snowflake;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.idgen.internal.lease.StoreClock;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Decides how many slots a generator wants: more while callers keep waiting for the clock, fewer
 * once a second has passed in which fewer would have done. It is an estimate, so callers update it
 * without a lock, and a lost update does no harm.
 */
final class SlotDemand {

  /** Waiting for this many ticks within one window is sustained demand, not a burst. */
  private static final int WAITS_TO_GROW = 8;

  private static final int GROWTH = 4;
  private static final int HEADROOM = 4;
  private static final long WINDOW = MILLISECONDS.toNanos(900);

  private final int maxSlots;
  private final AtomicLong spentRuns = new AtomicLong();
  private final AtomicInteger waits = new AtomicInteger();
  private final AtomicLong lastTickWaitedFor = new AtomicLong();
  private volatile int wanted = 1;
  private volatile long windowStart;

  SlotDemand(int maxSlots, long nanoTime) {
    this.maxSlots = maxSlots;
    windowStart = nanoTime;
  }

  /** Notes that callers used up one tick of one slot. */
  void runSpent() {
    spentRuns.incrementAndGet();
  }

  /** Notes that a caller must wait for a tick, and returns whether more slots are wanted now. */
  boolean waitingFor(long tick) {
    int before = wanted;
    if (lastTickWaitedFor.getAndSet(tick) == tick || waits.incrementAndGet() % WAITS_TO_GROW != 0) {
      return false;
    }
    wanted = Math.min(maxSlots, before * GROWTH);
    return before < maxSlots;
  }

  /** Returns how many slots the next renewal is to hold. */
  int wantedSlots(long nanoTime) {
    long elapsed = nanoTime - windowStart;
    if (elapsed >= WINDOW) {
      windowStart = nanoTime;
      long slotsInUse = spentRuns.getAndSet(0) * HEADROOM / (elapsed / StoreClock.NANOS_PER_TICK);
      if (waits.getAndSet(0) == 0) {
        wanted = (int) Math.max(1, Math.min(wanted, slotsInUse));
      }
    }
    return wanted;
  }
}
