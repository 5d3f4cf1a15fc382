package io.idgen.internal.support;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import org.jspecify.annotations.Nullable;

/**
 * Threads that make store calls for other threads. An executor takes a lock to add a thread, and a
 * caller whose stack overflowed there would hold it for good. So here a caller only hands its call
 * to a thread that is idle, or else starts one that asks the executor in its place.
 */
public final class CallThreads implements AutoCloseable {

  private final ThreadPoolExecutor pool;

  /** Makes threads as they are needed. A call fails if {@code most} of them are busy. */
  public CallThreads(String namePrefix, int most) {
    pool =
        new ThreadPoolExecutor(
            0, most, 60, SECONDS, new SynchronousQueue<>(), SystemPlatform.threads(namePrefix));
  }

  public <T extends @Nullable Object> Future<T> submit(Callable<T> storeCall) {
    Call<T> call = new Call<>(storeCall);
    if (!pool.getQueue().offer(call)) {
      pool.getThreadFactory().newThread(() -> call.executeOn(pool)).start();
    }
    return call;
  }

  /** Interrupts the calls, and waits up to a second for them to end. */
  @Override
  public void close() {
    pool.shutdownNow();
    try {
      pool.awaitTermination(1, SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static final class Call<T extends @Nullable Object> extends FutureTask<T> {

    Call(Callable<T> storeCall) {
      super(storeCall);
    }

    void executeOn(ThreadPoolExecutor pool) {
      try {
        pool.execute(this);
      } catch (RuntimeException | Error e) {
        setException(e);
      }
    }
  }
}
