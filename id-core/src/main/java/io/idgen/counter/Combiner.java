package io.idgen.counter;

import io.idgen.IdUnavailableException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Lets callers that wait at the same time share one round trip.
 *
 * <p>A batch is closed <em>before</em> its round trip is sent, so every caller's numbers are taken
 * after its call began and before it returns, just as if it had gone alone. Nothing is kept for
 * later callers, which would break the order between processes.
 */
final class Combiner {

  private static final class Batch {
    final CompletableFuture<Long> after = new CompletableFuture<>();
    long width;
  }

  private final ReentrantLock joining = new ReentrantLock();
  private final ReentrantLock travelling = new ReentrantLock();
  private final LongUnaryOperator roundTrip;
  private @Nullable Batch open;

  /**
   * Takes a function from a width to the number below those taken. It is never run twice at once.
   */
  Combiner(LongUnaryOperator roundTrip) {
    this.roundTrip = roundTrip;
  }

  /** Takes {@code width} consecutive numbers, at least one, and returns the number below them. */
  long take(long width) {
    Batch batch;
    long offset;
    joining.lock();
    try {
      if (open == null) {
        open = new Batch();
      }
      batch = open;
      offset = batch.width;
      batch.width += width;
    } finally {
      joining.unlock();
    }
    if (offset == 0) {
      alone(() -> send(batch));
    }
    try {
      return batch.after.join() + offset;
    } catch (CompletionException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new IdUnavailableException(String.valueOf(cause.getMessage()), cause);
    }
  }

  /** Runs a task while no round trip is under way. */
  void alone(Runnable task) {
    travelling.lock();
    try {
      task.run();
    } finally {
      travelling.unlock();
    }
  }

  private void send(Batch batch) {
    joining.lock();
    try {
      open = null;
    } finally {
      joining.unlock();
    }
    try {
      batch.after.complete(roundTrip.applyAsLong(batch.width));
    } catch (RuntimeException | Error e) {
      batch.after.completeExceptionally(e);
    }
  }
}
