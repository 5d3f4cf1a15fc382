package io.idgen.counter;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.idgen.IdSetupException;
import io.idgen.support.Failures;
import io.idgen.support.Host;
import io.idgen.support.StoreKey;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One counter's ranges from the durable store. The store is never called on an application's
 * thread, whose transaction may roll back and whose thread-locals may route to another database.
 */
final class RangeSource {

  private static final Duration TIMEOUT = Duration.ofSeconds(5);
  private static final int ATTEMPTS_AT_START = 2;
  private static final long FIRST_RETRY = MILLISECONDS.toNanos(50);
  private static final long LONGEST_RETRY = MILLISECONDS.toNanos(1_000);

  private final CounterStore store;
  private final StoreKey counter;
  private final Host host;
  private final StoreHealth health;
  private final AtomicLong fetches = new AtomicLong();

  RangeSource(CounterStore store, StoreKey counter, Host host) {
    this.store = store;
    this.counter = counter;
    this.host = host;
    health = new StoreHealth(counter, "the counter store", host);
  }

  /** Makes a counter's first contact with its stores, where a failure stops the start. */
  static <T> T atStart(StoreKey counter, Supplier<T> firstContact) {
    for (int attempt = 1; ; attempt++) {
      try {
        return firstContact.get();
      } catch (IdSetupException e) {
        throw e;
      } catch (RuntimeException e) {
        if (attempt == ATTEMPTS_AT_START) {
          throw new IdSetupException(
              "Counter '%s' cannot reach its store: %s".formatted(counter, Failures.describe(e)),
              "Check that the store is running and that the application's connection settings point"
                  + " at it. In tests, set idgen.counter-store=memory.",
              e);
        }
      }
    }
  }

  StoreHealth health() {
    return health;
  }

  long fetches() {
    return fetches.get();
  }

  CounterRange fetch(long floor, long count) {
    CounterRange range =
        health.watch(() -> host.call(TIMEOUT, () -> store.advance(counter, floor, count)));
    fetches.incrementAndGet();
    return range;
  }

  /**
   * Fetches in the background until it succeeds, with growing pauses.
   *
   * @return false if the application has closed, so that nothing will be delivered
   */
  boolean fetchLater(long floor, long count, Consumer<CounterRange> delivery) {
    return attempt(floor, count, delivery, FIRST_RETRY);
  }

  private boolean attempt(long floor, long count, Consumer<CounterRange> delivery, long pause) {
    return host.execute(
        () -> {
          CounterRange range;
          try {
            range = fetch(floor, count);
          } catch (RuntimeException e) {
            long longer = Math.min(LONGEST_RETRY, pause * 2);
            host.schedule(pause, () -> attempt(floor, count, delivery, longer));
            return;
          }
          delivery.accept(range);
        });
  }
}
