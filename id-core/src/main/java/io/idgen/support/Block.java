package io.idgen.support;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.LongAdder;

/**
 * A run of consecutive numbers that threads draw from with one atomic add. It is refilled in place,
 * so it never allocates.
 *
 * <p>Invariant: each run starts at or above the end of the one before. A drawer reads {@code end}
 * <em>before</em> it adds to {@code cursor}, and {@link #open} writes {@code cursor}
 * <em>before</em> {@code end}. So a drawer that sees the new end draws from the new run. One that
 * saw an older end keeps its number only if that lies below it, that is, in the older run: neither
 * an overshoot nor a number of a newer run passes. The price is that a drawer who straddles a
 * refill discards a number.
 *
 * <p>{@link #next}, {@link #nextCongruent} and {@link #drainTo} are for any thread. The owner calls
 * all else under one lock. Comparisons are unsigned, so that a run may include {@link
 * Long#MAX_VALUE}.
 */
public final class Block {

  /** Returned in place of a number when the run is used up. */
  public static final long NONE = -1;

  private static final VarHandle CURSOR;

  static {
    try {
      CURSOR = MethodHandles.lookup().findVarHandle(Block.class, "cursor", long.class);
    } catch (ReflectiveOperationException e) {
      throw new ExceptionInInitializerError(e);
    }
  }

  private volatile long end;

  // The padding gives the contended cursor a cache line of its own, so that other reads stay
  // cached.
  @SuppressWarnings("unused")
  private long p1, p2, p3, p4, p5, p6, p7;

  private volatile long cursor;

  @SuppressWarnings("unused")
  private long q1, q2, q3, q4, q5, q6, q7;

  private long start;
  private long drawnFromEarlierRuns;
  private long mostReported;

  /** What was added to the cursor without becoming an ID. */
  private final LongAdder discarded = new LongAdder();

  /** Returns the next number, or {@link #NONE}. */
  public long next() {
    long limit = end;
    long number = (long) CURSOR.getAndAdd(this, 1L);
    if (below(number, limit)) {
      return number;
    }
    discarded.increment();
    return NONE;
  }

  /**
   * Draws {@code mask + 1} numbers and returns the one whose low bits are the key's, or {@link
   * #NONE}.
   *
   * @param mask one less than a power of two
   */
  public long nextCongruent(long key, long mask) {
    long limit = end;
    long first = (long) CURSOR.getAndAdd(this, mask + 1);
    long number = congruent(first, key, mask);
    boolean valid = below(number, limit);
    discarded.add(valid ? mask : mask + 1);
    return valid ? number : NONE;
  }

  /**
   * Fills {@code target} from index {@code filled} as far as the run reaches.
   *
   * @return how much of {@code target} is filled now
   */
  public int drainTo(long[] target, int filled) {
    int wanted = target.length - filled;
    long limit = end;
    long first = (long) CURSOR.getAndAdd(this, (long) wanted);
    int count = (int) Math.min(wanted, distance(first, limit));
    if (count < wanted) {
      discarded.add(wanted - count);
    }
    fill(target, filled, filled + count, first);
    return filled + count;
  }

  /** Returns the lowest number from {@code first} on whose bits under the mask are the key's. */
  public static long congruent(long first, long key, long mask) {
    return first + ((key - first) & mask);
  }

  /** Writes consecutive numbers to the indexes from {@code from} up to {@code to}, not included. */
  public static void fill(long[] target, int from, int to, long first) {
    long base = first - from;
    for (int i = from; i < to; i++) {
      target[i] = base + i;
    }
  }

  /** Discards the next {@code count} numbers. */
  public void skip(long count) {
    long unused = (long) CURSOR.getAndAdd(this, count);
    discarded.add(count);
  }

  /**
   * Replaces the run by {@code first} to {@code last}, both included.
   *
   * @throws IllegalArgumentException unless the new run lies above all earlier ones
   */
  public void open(long first, long last) {
    if (first < 0 || last < first || below(first, end)) {
      throw new IllegalArgumentException(
          "The run %s to %s does not follow the one that ended at %s"
              .formatted(first, last, end - 1));
    }
    moveCursor(first);
    end = last + 1;
  }

  /** Discards the rest of the run. */
  public void seal() {
    moveCursor(end);
  }

  /** Returns how many numbers the run still holds. */
  public long remaining() {
    return distance(cursor, end);
  }

  /** Returns how many numbers were handed out: exact at rest, and never less than before. */
  public long issued() {
    long drawn = drawnFromEarlierRuns + (cursor - start);
    mostReported = Math.max(mostReported, drawn - discarded.sum());
    return mostReported;
  }

  private void moveCursor(long position) {
    drawnFromEarlierRuns += (long) CURSOR.getAndSet(this, position) - start;
    start = position;
  }

  private static long distance(long position, long limit) {
    return below(position, limit) ? limit - position : 0;
  }

  private static boolean below(long number, long limit) {
    return number + Long.MIN_VALUE < limit + Long.MIN_VALUE;
  }
}
