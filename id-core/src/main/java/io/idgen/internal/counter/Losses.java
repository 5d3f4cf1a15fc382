package io.idgen.internal.counter;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.idgen.internal.support.Clock;
import io.idgen.support.StoreKey;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Counts the losses that one generator finds, and logs them without repeating itself for each key.
 */
final class Losses {

  private static final Logger log = LoggerFactory.getLogger(Counter.class);
  private static final long QUIET = SECONDS.toNanos(10);

  private final StoreKey name;
  private final Clock clock;
  private final AtomicLong count = new AtomicLong();
  private final AtomicLong durableLogged;
  private final AtomicLong fastLogged;

  Losses(StoreKey name, Clock clock) {
    this.name = name;
    this.clock = clock;
    durableLogged = new AtomicLong(clock.nanoTime() - QUIET);
    fastLogged = new AtomicLong(clock.nanoTime() - QUIET);
  }

  long count() {
    return count.get();
  }

  void inDurableStore(long found, long seen) {
    count.incrementAndGet();
    if (mayLog(durableLogged)) {
      log.warn(
          "Counter '{}': the counter store is at {} or less, but {} had been reached. Either it has"
              + " lost data, as in a failover or a restore, or another service with a store of its"
              + " own counts under this name in the same Redis; give that one its own"
              + " idgen.namespace. Counting goes on above.",
          name,
          found,
          seen);
    }
  }

  void inFastStore() {
    count.incrementAndGet();
    if (mayLog(fastLogged)) {
      log.warn("Counter '{}': Redis has lost data. Counting goes on after a gap.", name);
    }
  }

  private boolean mayLog(AtomicLong last) {
    long now = clock.nanoTime();
    long before = last.get();
    return now - before >= QUIET && last.compareAndSet(before, now);
  }
}
