package io.idgen.support;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * The real machine. Its threads are daemons, start on first use, and are shared by any number of
 * generators. Give each store a host of its own, so that one that hangs holds up no other.
 */
public final class SystemHost extends Host implements AutoCloseable {

  private static final int WORKERS = 4;

  /** Bounds the threads that a store can hold by ignoring interrupts. */
  private static final int MAX_CALLS = 64;

  private static final long IDLE_SECONDS = 30;
  private static final long RETRY_NANOS = 100_000_000;

  /** Some kilobytes of stack, even when compiled. */
  private static final int SPARE_FRAMES = 256;

  private final ScheduledThreadPoolExecutor timer;
  private final ThreadPoolExecutor workers;
  private final ThreadPoolExecutor calls;

  /** Makes a host whose threads are named {@code idgen-<purpose>-...}. */
  public SystemHost(String purpose) {
    this(kind -> threads("idgen-" + purpose + "-" + kind + "-"));
  }

  SystemHost(Function<String, ThreadFactory> threadsOfKind) {
    timer = new ScheduledThreadPoolExecutor(1, threadsOfKind.apply("timer"));
    workers =
        new ThreadPoolExecutor(
            WORKERS,
            WORKERS,
            IDLE_SECONDS,
            SECONDS,
            new LinkedBlockingQueue<>(),
            threadsOfKind.apply("worker"));
    workers.allowCoreThreadTimeOut(true);
    calls =
        new ThreadPoolExecutor(
            0,
            MAX_CALLS,
            IDLE_SECONDS,
            SECONDS,
            new SynchronousQueue<>(),
            threadsOfKind.apply("call"));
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
  public long nanoTime() {
    return System.nanoTime();
  }

  @Override
  public long wallMillis() {
    return System.currentTimeMillis();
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
  public String label() {
    String windowsName = Objects.requireNonNullElse(System.getenv("COMPUTERNAME"), "host");
    return Objects.requireNonNullElse(System.getenv("HOSTNAME"), windowsName)
        + "/"
        + ProcessHandle.current().pid();
  }

  @Override
  public void requireStack() {
    descend(SPARE_FRAMES);
  }

  private static void descend(int frames) {
    if (frames > 0) {
      descend(frames - 1);
    }
  }

  @Override
  public void park(long nanos) {
    boolean interrupted = Thread.interrupted();
    LockSupport.parkNanos(nanos);
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public boolean schedule(long delayNanos, Runnable task) {
    try {
      Future<?> unused = timer.schedule(task, delayNanos, NANOSECONDS);
      return true;
    } catch (RejectedExecutionException closed) {
      return false;
    }
  }

  @Override
  public boolean execute(Runnable task) {
    try {
      workers.execute(task);
      return true;
    } catch (RejectedExecutionException closed) {
      return false;
    } catch (OutOfMemoryError noThread) {
      // A container at its limit of processes. Dropping the task would end renewals or fetches for
      // good.
      return schedule(RETRY_NANOS, () -> execute(task));
    }
  }

  @Override
  public <T> T call(Duration timeout, Supplier<T> storeCall) {
    Future<T> result;
    try {
      timer.prestartCoreThread(); // So that retries never depend on getting a new thread.
      result = calls.submit(storeCall::get);
    } catch (OutOfMemoryError noThread) {
      throw new IllegalStateException("no thread for the call", noThread);
    }
    try {
      return Futures.await(result, timeout);
    } finally {
      result.cancel(true);
    }
  }

  /** Ends the threads, waiting up to a second for each kind. */
  @Override
  public void close() {
    List<ExecutorService> executors = List.of(timer, calls, workers);
    executors.forEach(ExecutorService::shutdownNow);
    try {
      for (ExecutorService executor : executors) {
        executor.awaitTermination(1, SECONDS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
