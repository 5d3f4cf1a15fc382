package io.idgen.internal.counter;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.idgen.IdUnavailableException;
import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.internal.support.Job;
import io.idgen.internal.support.Platform;
import io.idgen.internal.support.Startup;
import io.idgen.internal.support.StoreHealth;
import io.idgen.internal.support.Wait;
import io.idgen.support.StoreKey;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;

/**
 * One counter's ranges from the durable store. The store is never called on an application's
 * thread, whose transaction may roll back and whose thread-locals may route to another database.
 */
final class RangeSource {

  private static final Duration TIMEOUT = Duration.ofSeconds(5);
  private static final long MAX_WAIT = SECONDS.toNanos(3);
  private static final long FIRST_RETRY = MILLISECONDS.toNanos(50);
  private static final long LONGEST_RETRY = MILLISECONDS.toNanos(1_000);

  private final CounterStore store;
  private final StoreKey counter;
  private final Platform platform;
  private final StoreHealth health;
  private final AtomicLong fetches = new AtomicLong();

  RangeSource(CounterStore store, StoreKey counter, Platform platform) {
    this.store = store;
    this.counter = counter;
    this.platform = platform;
    health = newHealth("the counter store");
  }

  /** Returns the durable store's health. */
  StoreHealth health() {
    return health;
  }

  StoreHealth newHealth(String storeName) {
    return new StoreHealth(platform.clock(), "Counter '" + counter + "'", storeName + " fails");
  }

  long fetches() {
    return fetches.get();
  }

  CounterRange fetch(long floor, long count) {
    CounterRange range =
        health.watch(() -> platform.call(TIMEOUT, () -> store.advance(counter, floor, count)));
    fetches.incrementAndGet();
    return range;
  }

  /** Makes the counter's first contact with its stores, where a lasting failure stops the start. */
  void atStart(Runnable firstContact) {
    Startup.retry(
        platform.clock(),
        "Counter '" + counter + "' cannot reach its store",
        "counter-store",
        () -> {
          firstContact.run();
          return true;
        });
  }

  /**
   * Returns a job that repeats a fetch until it succeeds, with pauses that grow with the outage.
   */
  Job newFetchJob(Runnable fetch) {
    return platform.newJob(
        () -> {
          try {
            fetch.run();
            return Job.NEVER;
          } catch (RuntimeException e) {
            return Math.min(LONGEST_RETRY, Math.max(FIRST_RETRY, health.nanosFailing()));
          }
        });
  }

  Wait newWait() {
    return new Wait(platform.clock(), MAX_WAIT);
  }

  IdUnavailableException unavailable(StoreHealth failing) {
    String why = Objects.requireNonNullElse(failing.problem(), "no range arrived in time");
    return new IdUnavailableException(
        "Counter '%s' has no number to give: %s".formatted(counter, why), failing.cause());
  }

  IdUnavailableException exhausted() {
    return new IdUnavailableException(
        "Counter '%s' has reached its limit of %s".formatted(counter, Long.MAX_VALUE));
  }
}
