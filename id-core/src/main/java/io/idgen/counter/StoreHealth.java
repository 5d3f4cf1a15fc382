package io.idgen.counter;

import io.idgen.support.Failures;
import io.idgen.support.Host;
import io.idgen.support.StoreKey;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Whether one store answers one counter. Logs once when it stops, and once when it is back. */
final class StoreHealth {

  private static final Logger log = LoggerFactory.getLogger(Counter.class);

  private record Trouble(RuntimeException cause, long firstNanos, long lastNanos, boolean logged) {}

  private final StoreKey counter;
  private final String storeName;
  private final Host host;
  private final AtomicLong failures = new AtomicLong();
  private volatile @Nullable Trouble trouble;

  StoreHealth(StoreKey counter, String storeName, Host host) {
    this.counter = counter;
    this.storeName = storeName;
    this.host = host;
  }

  /** Makes a call and notes how it went. */
  <T> T watch(Supplier<T> storeCall) {
    T result;
    try {
      result = storeCall.get();
    } catch (RuntimeException e) {
      failed(e);
      throw e;
    }
    Trouble past = trouble;
    if (past != null) {
      trouble = null;
      if (past.logged()) {
        log.info("Counter '{}': all is well again; {} answers.", counter, storeName);
      }
    }
    return result;
  }

  long failures() {
    return failures.get();
  }

  @Nullable RuntimeException cause() {
    Trouble current = trouble;
    return current == null ? null : current.cause();
  }

  @Nullable String problem() {
    RuntimeException cause = cause();
    return cause == null ? null : storeName + " fails: " + Failures.describe(cause);
  }

  /** Returns how long it is from the first to the latest of an unbroken run of failures. */
  long nanosFailing() {
    Trouble current = trouble;
    return current == null ? 0 : current.lastNanos() - current.firstNanos();
  }

  /** An old failure says little: nobody may have called since. */
  boolean failedWithin(long nanos) {
    Trouble current = trouble;
    return current != null && host.nanoTime() - current.lastNanos() < nanos;
  }

  private void failed(RuntimeException cause) {
    failures.incrementAndGet();
    Trouble earlier = trouble;
    long now = host.nanoTime();
    trouble =
        new Trouble(cause, earlier == null ? now : earlier.firstNanos(), now, earlier != null);
    // One failure is no outage: it may be a stale connection, or the application closing.
    if (earlier != null && !earlier.logged()) {
      log.warn("Counter '{}': {}", counter, problem());
    }
  }
}
