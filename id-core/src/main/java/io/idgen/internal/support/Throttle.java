package io.idgen.internal.support;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** Lets something happen at most once in an interval, on whichever thread asks first. */
public final class Throttle {

  private final Clock clock;
  private final long intervalNanos;
  private final AtomicLong lastNanos;

  public Throttle(Clock clock, Duration interval) {
    this.clock = clock;
    intervalNanos = interval.toNanos();
    lastNanos = new AtomicLong(clock.nanoTime() - intervalNanos);
  }

  /** Returns whether it may happen now. If so, the next interval begins. */
  public boolean tryAcquire() {
    long last = lastNanos.get();
    long now = clock.nanoTime();
    return now - last >= intervalNanos && lastNanos.compareAndSet(last, now);
  }
}
