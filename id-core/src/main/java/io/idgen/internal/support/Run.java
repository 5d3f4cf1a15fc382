package io.idgen.internal.support;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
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

  /** Enough cells to leave a cache line's worth unused on each side of the middle one. */
  private static final int PADDED = 15;

  private static final VarHandle CELL = MethodHandles.arrayElementVarHandle(long[].class);
  private static final AtomicLongFieldUpdater<Run> FRESH_UNTIL =
      AtomicLongFieldUpdater.newUpdater(Run.class, "freshUntilNanos");

  private final long first;
  private final long size;

  /** The middle cell is the cursor: how many numbers were asked for, which may pass the size. */
  private final long[] cells;

  private volatile long freshUntilNanos;

  /**
   * Makes a run of the numbers from {@code first} to {@code last}, both included.
   *
   * @param busy whether to give the cursor a cache line of its own. That speeds up concurrent
   *     callers by a third, but is wasted on a run that serves a single call.
   */
  public Run(long first, long last, boolean busy) {
    cells = new long[busy ? PADDED : 1];
    this.first = first;
    size = last - first + 1;
  }

  /** Returns a run without numbers, which only marks how far its generator has come. */
  public static Run emptyAfter(long last) {
    return new Run(last + 1, last, false);
  }

  /** Returns the next number, or {@link #NONE}. */
  public long next() {
    return take(1);
  }

  /** Takes {@code count} numbers or all that are left, and returns the first or {@link #NONE}. */
  public long take(int count) {
    long offset = add(count);
    return offset < size ? first + offset : NONE;
  }

  /** Fills the array from index {@code filled} as far as the run reaches; returns the new index. */
  public int drainTo(long[] target, int filled) {
    int wanted = target.length - filled;
    long offset = add(wanted);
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
    return Math.max(0, size - cursor());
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
    return drawnAt(cursor());
  }

  /** Discards the rest, and returns how many numbers were drawn. */
  long close() {
    return drawnAt((long) CELL.getAndSet(cells, cells.length >> 1, CLOSED));
  }

  private long add(long count) {
    return (long) CELL.getAndAdd(cells, cells.length >> 1, count);
  }

  private long cursor() {
    return (long) CELL.getVolatile(cells, cells.length >> 1);
  }

  private long drawnAt(long position) {
    return position >= CLOSED ? 0 : Math.min(position, size);
  }
}
