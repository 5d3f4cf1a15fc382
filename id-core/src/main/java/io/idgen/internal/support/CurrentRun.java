package io.idgen.internal.support;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.concurrent.atomic.AtomicReferenceFieldUpdater;

/**
 * The one {@link Run} that a generator draws from.
 *
 * <p>A run is replaced by compare-and-set, and only by one that lies above it. So runs are disjoint
 * and ascending, and none comes back: that is why IDs are unique and increasing. A caller who still
 * draws from a replaced run began before any ID of the next was returned. There is no lock, so a
 * caller who fails anywhere, even with a stack overflow, can waste numbers but holds up nobody.
 */
public final class CurrentRun {

  private static final AtomicReferenceFieldUpdater<CurrentRun, Run> RUN =
      AtomicReferenceFieldUpdater.newUpdater(CurrentRun.class, Run.class, "run");

  private static final AtomicLongFieldUpdater<CurrentRun> COUNTED =
      AtomicLongFieldUpdater.newUpdater(CurrentRun.class, "counted");

  private final AtomicLong mostReported = new AtomicLong();
  private volatile Run run = Run.emptyAfter(Run.NONE);

  /** The numbers drawn from replaced runs, less all that did not become IDs. */
  private volatile long counted;

  public Run get() {
    return run;
  }

  /**
   * Installs a run that lies above the expected one, unless another caller has replaced that.
   *
   * @return whether it was installed
   */
  public boolean replace(Run expected, Run next) {
    if (!next.isAbove(expected)) {
      throw new IllegalArgumentException("A run must lie above the one that it replaces");
    }
    if (!RUN.compareAndSet(this, expected, next)) {
      return false;
    }
    COUNTED.addAndGet(this, expected.close());
    return true;
  }

  /** Discards the rest of the run. A replacement that was prepared before this call fails. */
  public void discard() {
    Run current;
    do {
      current = run;
    } while (!replace(current, Run.emptyAfter(current.last())));
  }

  /** Draws up to {@code count} numbers from a run, and throws them away. */
  public void skip(Run from, int count) {
    long first = from.take(count);
    if (first != Run.NONE) {
      wasted(Math.min(count, from.last() - first + 1));
    }
  }

  /** Notes that so many of the numbers drawn did not become IDs. */
  public void wasted(long count) {
    COUNTED.addAndGet(this, -count);
  }

  /** Returns how many IDs were handed out: exact at rest, and never less than before. */
  public long issued() {
    return mostReported.accumulateAndGet(counted + run.drawn(), Math::max);
  }
}
