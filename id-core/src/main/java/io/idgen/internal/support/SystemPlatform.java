package io.idgen.internal.support;

import java.time.Duration;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * The real process. Its threads are daemons, start on first use, and are shared by any number of
 * generators. Each store gets one of these, so that a store that hangs holds up no other.
 */
public final class SystemPlatform implements Platform, AutoCloseable {

  private static final int WORKERS = 4;

  /** Bounds the threads that a store can hold by ignoring interrupts. */
  private static final int MAX_CALLS = 64;

  private final BackgroundLoop workers;
  private final BackgroundLoop checks;
  private final BackgroundLoop timer;
  private final CallThreads calls;
  private final Semaphore freeCalls = new Semaphore(MAX_CALLS, true);

  /** Names its threads {@code idgen-<purpose>-...}. */
  public SystemPlatform(String purpose) {
    String prefix = "idgen-" + purpose;
    workers = new BackgroundLoop(WORKERS, threads(prefix + "-worker-"));
    checks = new BackgroundLoop(2, threads(prefix + "-check-"));
    timer = new BackgroundLoop(1, threads(prefix + "-timer-"));
    calls = new CallThreads(prefix + "-call-", Integer.MAX_VALUE);
  }

  /** Returns a factory of daemon threads that inherit no thread-local, such as a routing key. */
  public static ThreadFactory threads(String namePrefix) {
    AtomicInteger count = new AtomicInteger();
    return task -> {
      Thread thread = new Thread(null, task, namePrefix + count.incrementAndGet(), 0, false);
      thread.setDaemon(true);
      return thread;
    };
  }

  @Override
  public Clock clock() {
    return Clock.SYSTEM;
  }

  @Override
  public RandomGenerator random() {
    return ThreadLocalRandom.current();
  }

  @Override
  public String newToken() {
    return UUID.randomUUID().toString();
  }

  /** Reads the environment only: asking the resolver for the host's name can block for seconds. */
  @Override
  public String processName() {
    String windowsName = Objects.requireNonNullElse(System.getenv("COMPUTERNAME"), "host");
    return Objects.requireNonNullElse(System.getenv("HOSTNAME"), windowsName)
        + "/"
        + ProcessHandle.current().pid();
  }

  @Override
  public Job newJob(LongSupplier task) {
    return new Job(Clock.SYSTEM, workers, task);
  }

  @Override
  public Job newCheck(LongSupplier task) {
    return new Job(Clock.SYSTEM, checks, task);
  }

  @Override
  public Job newTimer(LongSupplier task) {
    return new Job(Clock.SYSTEM, timer, task);
  }

  @Override
  public <T> T call(Duration timeout, Supplier<T> storeCall) {
    return callBrief(
        timeout,
        () -> {
          try {
            freeCalls.acquire();
          } catch (InterruptedException givenUp) {
            throw new IllegalStateException(givenUp);
          }
          try {
            return storeCall.get();
          } finally {
            freeCalls.release();
          }
        });
  }

  @Override
  public <T> T callBrief(Duration timeout, Supplier<T> storeCall) {
    Future<T> result = calls.submit(storeCall::get);
    try {
      return Futures.await(result, timeout);
    } finally {
      result.cancel(true);
    }
  }

  /** Cancels all jobs and ends the threads, waiting a few seconds at most. */
  @Override
  public void close() {
    calls.close();
    timer.close();
    checks.close();
    workers.close();
  }
}
