package io.idgen.internal.support;

import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;

/**
 * Consecutive numbers that any thread draws from with one atomic add. The cursor only ever grows,
 * so each number is drawn once, and a run that is spent or closed never gives another.
 */
public final class Run {

  /** Returned in place of a number when the run is spent. */
  public static final long NONE = -1;

  /** A cursor from here on marks a closed run. No run is nearly this long. */
  private static final long CLOSED = 1L << 62;

  /** The cursor's place in its array, with a cache line's worth of unused cells on each side. */
  private static final int CURSOR = 7;

  private static final AtomicLongFieldUpdater<Run> FRESH_UNTIL =
      AtomicLongFieldUpdater.newUpdater(Run.class, "freshUntilNanos");

  private final long first;
  private final long size;

  /**
   * Holds the cursor: how many numbers callers have asked for, which may pass {@code size}. As a
   * field it would share a cache line with those that each call reads, and slow concurrent callers.
   */
  private final AtomicLongArray cells = new AtomicLongArray(2 * CURSOR + 1);

  private volatile long freshUntilNanos;

  /** Makes a run of the numbers from {@code first} to {@code last}, both included. */
  public Run(long first, long last) {
    this.first = first;
    size = last - first + 1;
  }

  /** Returns a run without numbers, which only marks how far its generator has come. */
  public static Run emptyAfter(long last) {
    return new Run(last + 1, last);
  }

  /** Returns the next number, or {@link #NONE}. */
  public long next() {
    return take(1);
  }

  /** Takes {@code count} numbers or all that are left, and returns the first or {@link #NONE}. */
  public long take(int count) {
    long offset = cells.getAndAdd(CURSOR, count);
    return offset < size ? first + offset : NONE;
  }

  /** Fills the array from index {@code filled} as far as the run reaches; returns the new index. */
  public int drainTo(long[] target, int filled) {
    int wanted = target.length - filled;
    long offset = cells.getAndAdd(CURSOR, wanted);
    int end = filled + (int) Math.max(0, Math.min(wanted, size - offset));
    long base = first + offset - filled;
    for (int i = filled; i < end; i++) {
      target[i] = base + i;
    }
    return end;
  }

  public long last() {
    return first + size - 1;
  }

  /** Returns whether all numbers of this run are greater than all of the other. */
  public boolean isAbove(Run other) {
    return first - 1 >= other.last();
  }

  public long remaining() {
    return Math.max(0, size - cells.get(CURSOR));
  }

  /** Returns whether the timestamp in a Snowflake run's numbers is still the right one. */
  public boolean isFreshAt(long nanoTime) {
    return nanoTime - freshUntilNanos < 0;
  }

  public void setFreshUntil(long nanoTime) {
    FRESH_UNTIL.lazySet(this, nanoTime);
  }

  /** Returns how many numbers were drawn, or 0 once {@link #close} has reported them. */
  long drawn() {
    return drawnAt(cells.get(CURSOR));
  }

  /** Discards the rest, and returns how many numbers were drawn. */
  long close() {
    return drawnAt(cells.getAndSet(CURSOR, CLOSED));
  }

  private long drawnAt(long position) {
    return position >= CLOSED ? 0 : Math.min(position, size);
  }
}
