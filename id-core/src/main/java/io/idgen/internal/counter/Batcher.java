package io.idgen.internal.counter;

import io.idgen.IdUnavailableException;
import io.idgen.internal.support.Futures;
import io.idgen.internal.support.Wait;
import java.time.Duration;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Lets callers that wait at the same time share one round trip.
 *
 * <p>A batch is closed <em>before</em> its round trip is sent, so every caller's numbers are taken
 * after its call began and before it returns, just as if it had gone alone. That holds however many
 * trips are under way. Nothing is kept for later callers, which would break the order between
 * processes.
 *
 * <p>A batch's first caller normally sends it, but any of its callers may. Whoever does marks it as
 * over in a plain field, which cannot fail. So an error in one caller strands no other.
 */
final class Batcher {

  private static final Duration RECHECK = Duration.ofMillis(50);

  /** Under a steady stream of new callers, a batch must still be sent. */
  private static final int MOST_YIELDS = 4;

  /**
   * Takes {@code width} consecutive numbers in the time left, and returns the number below them.
   */
  interface RoundTrip {
    long take(long width, Wait wait);
  }

  private static final class Batch {
    /** How many numbers its callers want. It is negative once the batch is closed. */
    final AtomicLong width = new AtomicLong();

    final CompletableFuture<Boolean> signal = new CompletableFuture<>();
    volatile long sentWidth = Long.MAX_VALUE;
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
  private final RoundTrip roundTrip;

  Batcher(RoundTrip roundTrip) {
    this.roundTrip = roundTrip;
  }

  /**
   * Takes {@code width} consecutive numbers, at least one, and returns the number below them.
   *
   * @param overlapUpTo a batch waits for the one sent before it, if either is wider than this
   * @return empty if the time was up before another caller's trip came back
   */
  OptionalLong take(long width, long overlapUpTo, Wait wait) {
    while (true) {
      Batch batch = Objects.requireNonNull(open.get());
      long offset = batch.over ? -1 : batch.width.getAndAdd(width);
      if (offset >= 0) {
        return await(batch, offset == 0, overlapUpTo, wait)
            ? OptionalLong.of(batch.after + offset)
            : OptionalLong.empty();
      }
      open.compareAndSet(batch, new Batch());
    }
  }

  private boolean await(Batch batch, boolean first, long overlapUpTo, Wait wait) {
    boolean busy = isUnderWay(lastSent.get());
    if (!first) {
      batch.awaitBriefly();
    }
    while (!batch.over) {
      long width = batch.width.get();
      boolean closed = width < 0;
      Batch ahead = closed ? batch : lastSent.get();
      boolean narrow = ahead != null && Math.max(width, ahead.sentWidth) <= overlapUpTo;
      // A caller may have failed between making this batch the last one sent and closing it.
      if (!isUnderWay(ahead) || (!closed && (narrow || batch.equals(ahead)))) {
        if (busy) {
          letOthersJoin(batch);
        }
        send(batch, ahead, wait);
      } else if (wait.nanosLeft() > 0) {
        Objects.requireNonNull(ahead).awaitBriefly();
      } else {
        return false;
      }
    }
    Throwable failure = batch.failure;
    if (failure != null) {
      throw new IdUnavailableException(String.valueOf(failure.getMessage()), failure);
    }
    return true;
  }

  /** Of a batch's callers, the one who closes it sends it. */
  private void send(Batch batch, @Nullable Batch ahead, Wait wait) {
    if (batch.width.get() < 0 || !lastSent.compareAndSet(ahead, batch)) {
      return;
    }
    long width = batch.width.getAndSet(Long.MIN_VALUE);
    if (width < 0) {
      return;
    }
    batch.sentWidth = width;
    try {
      batch.after = roundTrip.take(width, wait);
    } catch (RuntimeException | Error e) {
      batch.failure = e;
    } finally {
      batch.over = true;
    }
    batch.signal.complete(true);
  }

  /** On a busy machine this lets callers who are ready to run join. On an idle one it is free. */
  @SuppressWarnings("ThreadPriorityCheck") // Only the size of a batch depends on it.
  private static void letOthersJoin(Batch batch) {
    long width = 0;
    for (int i = 0; i < MOST_YIELDS && batch.width.get() > width; i++) {
      width = batch.width.get();
      Thread.yield();
    }
  }

  private static boolean isUnderWay(@Nullable Batch batch) {
    return batch != null && !batch.over;
  }
}
