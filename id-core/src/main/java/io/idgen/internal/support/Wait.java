package io.idgen.internal.support;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

/** One caller's bounded wait for a store. */
public final class Wait {

  private static final long SHORTEST_PAUSE = MICROSECONDS.toNanos(50);
  private static final long LONGEST_PAUSE = MILLISECONDS.toNanos(20);

  private final Clock clock;
  private final long limitNanos;
  private final long startNanos;

  public Wait(Clock clock, long limitNanos) {
    this.clock = clock;
    this.limitNanos = limitNanos;
    startNanos = clock.nanoTime();
  }

  /** Returns how much of the wait is left, which is negative once it is over. */
  public long nanosLeft() {
    return limitNanos - (clock.nanoTime() - startNanos);
  }

  /** Returns a wait that ends this much earlier. */
  public Wait shortenedBy(long nanos) {
    return new Wait(clock, nanosLeft() - nanos);
  }

  /**
   * Pauses for a part of the time waited so far, and returns true. Returns false instead when the
   * time is up, and at once if the store has been failing for that long, so that callers do not
   * pile up during an outage.
   */
  public boolean pauseFor(StoreHealth store) {
    long waited = clock.nanoTime() - startNanos;
    if (Math.max(waited, store.nanosFailing()) >= limitNanos) {
      return false;
    }
    clock.park(Math.min(LONGEST_PAUSE, Math.max(SHORTEST_PAUSE, waited / 4)));
    return true;
  }
}
