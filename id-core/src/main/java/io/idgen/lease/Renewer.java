package io.idgen.lease;

import io.idgen.support.Host;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/**
 * Runs a step again and again, never two at once: after the delay that it returns, or sooner when
 * hurried.
 *
 * <p>{@code turn} is even while waiting and odd while a step runs. Whoever moves it from even to
 * odd runs the step. A timer remembers the turn it was set for, so one that was overtaken does
 * nothing.
 */
final class Renewer {

  private final Host host;
  private final LongSupplier step;
  private final long fallbackDelay;
  private final AtomicLong turn = new AtomicLong();
  private volatile boolean stopped;

  /** Takes a step that returns the nanoseconds until the next, and the delay if it throws. */
  Renewer(Host host, LongSupplier step, long fallbackDelay) {
    this.host = host;
    this.step = step;
    this.fallbackDelay = fallbackDelay;
  }

  void startAfter(long delayNanos) {
    setTimer(turn.get(), delayNanos);
  }

  /** Starts a step now, unless one is running. */
  void hurry() {
    begin(turn.get());
  }

  void stop() {
    stopped = true;
  }

  boolean isStopped() {
    return stopped;
  }

  private void setTimer(long waitingTurn, long delayNanos) {
    host.schedule(delayNanos, () -> begin(waitingTurn));
  }

  private void begin(long waitingTurn) {
    if (!stopped && waitingTurn % 2 == 0 && turn.compareAndSet(waitingTurn, waitingTurn + 1)) {
      host.execute(this::run);
    }
  }

  private void run() {
    long delay = fallbackDelay;
    try {
      if (!stopped) {
        delay = step.getAsLong();
      }
    } finally {
      setTimer(turn.incrementAndGet(), delay);
    }
  }
}
