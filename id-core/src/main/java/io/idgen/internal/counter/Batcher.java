package io.idgen.internal.counter;

import io.idgen.IdUnavailableException;
import io.idgen.internal.support.Futures;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Lets callers that wait at the same time share one round trip.
 *
 * <p>A batch is closed <em>before</em> its round trip is sent, so every caller's numbers are taken
 * after its call began and before it returns, just as if it had gone alone. Nothing is kept for
 * later callers, which would break the order between processes.
 *
 * <p>A batch's first caller normally sends it, but any of its callers may. Whoever does marks it as
 * over in a plain field, which cannot fail. So an error in one caller strands no other.
 */
final class Batcher {

  private static final Duration RECHECK = Duration.ofMillis(50);

  private static final class Batch {
    /** How many numbers its callers want. It is negative once the batch is closed. */
    final AtomicLong width = new AtomicLong();

    final CompletableFuture<Boolean> signal = new CompletableFuture<>();
    volatile long after;
    volatile @Nullable Throwable failure;
    volatile boolean over;

    void awaitBriefly() {
      try {
        Futures.await(signal, RECHECK);
      } catch (IllegalStateException notYet) {
        // The caller looks again, since the sender may have failed before it could signal.
      }
    }
  }

  private final AtomicReference<Batch> open = new AtomicReference<>(new Batch());
  private final AtomicReference<@Nullable Batch> lastSent = new AtomicReference<>();
  private final LongUnaryOperator roundTrip;

  /**
   * Takes a function from a width to the number below those taken. It is never run twice at once.
   */
  Batcher(LongUnaryOperator roundTrip) {
    this.roundTrip = roundTrip;
  }

  /** Takes {@code width} consecutive numbers, at least one, and returns the number below them. */
  long take(long width) {
    while (true) {
      Batch batch = Objects.requireNonNull(open.get());
      long offset = batch.over ? -1 : batch.width.getAndAdd(width);
      if (offset >= 0) {
        return resultOf(batch, offset == 0) + offset;
      }
      open.compareAndSet(batch, new Batch());
    }
  }

  private long resultOf(Batch batch, boolean first) {
    if (!first) {
      batch.awaitBriefly();
    }
    while (!batch.over) {
      Batch ahead = lastSent.get();
      if (ahead != null && !ahead.over) {
        ahead.awaitBriefly();
      } else if (!batch.over && lastSent.compareAndSet(ahead, batch)) {
        try {
          batch.after = roundTrip.applyAsLong(batch.width.getAndSet(Long.MIN_VALUE));
        } catch (RuntimeException | Error e) {
          batch.failure = e;
        } finally {
          batch.over = true;
        }
        batch.signal.complete(true);
      }
    }
    Throwable failure = batch.failure;
    if (failure != null) {
      throw new IdUnavailableException(String.valueOf(failure.getMessage()), failure);
    }
    return batch.after;
  }
}
