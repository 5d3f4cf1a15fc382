package io.idgen.counter;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.idgen.IdUnavailableException;
import io.idgen.support.Host;
import io.idgen.support.StoreKey;
import java.util.Objects;

/** One caller's bounded wait for numbers. */
final class Wait {

  static final long LIMIT = SECONDS.toNanos(3);

  private static final long SHORTEST_PAUSE = MICROSECONDS.toNanos(50);
  private static final long LONGEST_PAUSE = MILLISECONDS.toNanos(20);

  private final StoreKey counter;
  private final Host host;
  private final long startNanos;

  Wait(StoreKey counter, Host host) {
    this.counter = counter;
    this.host = host;
    startNanos = host.nanoTime();
  }

  static IdUnavailableException unavailable(StoreKey counter, StoreHealth store) {
    String why = Objects.requireNonNullElse(store.problem(), "no range arrived in time");
    return new IdUnavailableException(
        "Counter '%s' has no number to give: %s".formatted(counter, why), store.cause());
  }

  static IdUnavailableException exhausted(StoreKey counter) {
    return new IdUnavailableException(
        "Counter '%s' has reached its limit of %s".formatted(counter, Long.MAX_VALUE));
  }

  /**
   * Pauses for a part of the time waited so far. Throws when the time is up, and at once if the
   * store has been failing for that long, so that callers do not pile up during an outage.
   */
  void pauseFor(StoreHealth store) {
    long waited = host.nanoTime() - startNanos;
    if (Math.max(waited, store.nanosFailing()) >= LIMIT) {
      throw unavailable(counter, store);
    }
    host.park(Math.min(LONGEST_PAUSE, Math.max(SHORTEST_PAUSE, waited / 4)));
  }
}
