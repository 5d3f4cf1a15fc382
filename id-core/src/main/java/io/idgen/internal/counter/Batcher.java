package io.idgen.internal.counter;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.idgen.IdUnavailableException;
import io.idgen.internal.support.Clock;
import io.idgen.internal.support.Futures;
import io.idgen.internal.support.Wait;
import java.time.Duration;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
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

  /** With this many trips under way, a batch first gathers callers for a part of a trip's time. */
  private static final int BUSY = 3;

  private static final int GATHERING_PER_TRIP = 10;
  private static final long LONGEST_TRIP_COUNTED = MILLISECONDS.toNanos(20);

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
  private final Clock clock;
  private final RoundTrip roundTrip;

  // These two only tune the gathering, so a lost update does no harm.
  private final AtomicInteger underWay = new AtomicInteger();
  private volatile long tripNanos;

  Batcher(Clock clock, RoundTrip roundTrip) {
    this.clock = clock;
    this.roundTrip = roundTrip;
  }

  /**
   * Takes {@code width} consecutive numbers, at least one, and returns the number below them.
   *
   * @param overlap whether trips may overlap; on one row of a database they would only queue
   * @return empty if the time was up before another caller's trip came back
   */
  OptionalLong take(long width, boolean overlap, Wait wait) {
    while (true) {
      Batch batch = Objects.requireNonNull(open.get());
      long offset = batch.over ? -1 : batch.width.getAndAdd(width);
      if (offset >= 0) {
        return await(batch, offset == 0, overlap, wait)
            ? OptionalLong.of(batch.after + offset)
            : OptionalLong.empty();
      }
      open.compareAndSet(batch, new Batch());
    }
  }

  private boolean await(Batch batch, boolean first, boolean overlap, Wait wait) {
    if (!first) {
      batch.awaitBriefly();
    } else if (overlap && underWay.get() >= BUSY) {
      clock.park(tripNanos / GATHERING_PER_TRIP);
    }
    while (!batch.over) {
      Batch ahead = batch.width.get() < 0 ? batch : overlap ? null : lastSent.get();
      if (ahead == null || ahead.over) {
        send(batch, ahead, overlap, wait);
      } else if (wait.nanosLeft() > 0) {
        ahead.awaitBriefly();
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
  private void send(Batch batch, @Nullable Batch ahead, boolean overlap, Wait wait) {
    if (!overlap && !lastSent.compareAndSet(ahead, batch)) {
      return;
    }
    long width = batch.width.getAndSet(Long.MIN_VALUE);
    if (width < 0) {
      return;
    }
    try {
      batch.after = timed(width, wait);
    } catch (RuntimeException | Error e) {
      batch.failure = e;
    } finally {
      batch.over = true;
    }
    batch.signal.complete(true);
  }

  private long timed(long width, Wait wait) {
    long start = clock.nanoTime();
    underWay.incrementAndGet();
    try {
      return roundTrip.take(width, wait);
    } finally {
      underWay.decrementAndGet();
      tripNanos = (7 * tripNanos + Math.min(LONGEST_TRIP_COUNTED, clock.nanoTime() - start)) / 8;
    }
  }
}
