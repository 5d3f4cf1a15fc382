package io.idgen.internal.support;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Bounded waits for a store's answer. */
public final class Futures {

  private Futures() {}

  /**
   * Opens a connection on a new thread, and completes a future with it. Nobody interrupts that
   * thread, so a connection that comes after the future is done is still closed.
   */
  public static <C extends AutoCloseable> void connect(
      ThreadFactory threads, Callable<C> open, CompletableFuture<C> outcome) {
    Runnable attempt =
        () -> {
          try {
            C connection = open.call();
            if (!outcome.complete(connection)) {
              connection.close();
            }
          } catch (Exception | LinkageError e) {
            outcome.completeExceptionally(e);
          }
        };
    threads.newThread(attempt).start();
  }

  /**
   * Returns a future's value. An interrupt does not end the wait and stays set, so that a task that
   * is being cancelled can still save its last row.
   *
   * @throws RuntimeException what the future failed with, or that it took too long
   */
  public static <T> T await(Future<T> future, Duration timeout) {
    long deadline = System.nanoTime() + timeout.toNanos();
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return future.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    } catch (TimeoutException e) {
      throw new IllegalStateException("no answer within " + timeout.toMillis() + " ms");
    } catch (CancellationException e) {
      throw new IllegalStateException("the connection was closed");
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause
          ? cause
          : new IllegalStateException(e.getCause());
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
