package io.idgen.internal.support;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Whether one store answers one generator. Logs once when it stops, and once when it is back. */
public final class StoreHealth {

  private static final Logger log = LoggerFactory.getLogger(StoreHealth.class);

  /** An unbroken series of failures. */
  private record Outage(Throwable cause, long firstNanos, long lastNanos, boolean logged) {}

  private final Clock clock;
  private final String subject;
  private final String failure;
  private final AtomicLong failures = new AtomicLong();
  private volatile @Nullable Outage outage;

  /**
   * Makes a record without failures.
   *
   * @param subject whose store it is, such as "Counter 'default:orders'"
   * @param failure what a failure means, such as "Redis fails"
   */
  public StoreHealth(Clock clock, String subject, String failure) {
    this.clock = clock;
    this.subject = subject;
    this.failure = failure;
  }

  /** Makes a call and notes how it went. An outage counts from the start of its first call. */
  public <T> T watch(Supplier<T> storeCall) {
    long start = clock.nanoTime();
    T result;
    try {
      result = storeCall.get();
    } catch (StackOverflowError e) {
      // This says nothing about the store, and logging it could leave the logger's lock held.
      throw e;
    } catch (RuntimeException | Error e) {
      failed(e, start);
      throw e;
    }
    if (succeeded()) {
      log.info("{}: all is well again.", subject);
    }
    return result;
  }

  /** Notes a success, and returns whether that ends an outage that was logged. */
  public boolean succeeded() {
    Outage past = outage;
    if (past != null) {
      outage = null;
    }
    return past != null && past.logged();
  }

  /** Notes a failure. The first is not logged: it may be a stale connection, or a shutdown. */
  public void failed(Throwable cause) {
    failed(cause, clock.nanoTime());
  }

  private void failed(Throwable cause, long startNanos) {
    failures.incrementAndGet();
    Outage earlier = outage;
    long now = clock.nanoTime();
    outage =
        new Outage(
            cause, earlier == null ? startNanos : earlier.firstNanos(), now, earlier != null);
    if (earlier != null && !earlier.logged()) {
      log.warn("{}: {}", subject, problem());
    }
  }

  public long failures() {
    return failures.get();
  }

  /** Returns what the last call failed with, or null if it succeeded. */
  public @Nullable Throwable cause() {
    Outage current = outage;
    return current == null ? null : current.cause();
  }

  /** Returns that failure in words, or null. */
  public @Nullable String problem() {
    Throwable cause = cause();
    return cause == null ? null : failure + ": " + Failures.describe(cause);
  }

  /** Returns for how long calls have been failing, or 0. */
  public long nanosFailing() {
    Outage current = outage;
    return current == null ? 0 : clock.nanoTime() - current.firstNanos();
  }

  /** Returns whether the last call failed, and this recently: nobody may have called since. */
  public boolean failedWithin(long nanos) {
    Outage current = outage;
    return current != null && clock.nanoTime() - current.lastNanos() < nanos;
  }
}
