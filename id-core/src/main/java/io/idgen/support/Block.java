package io.idgen.support;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;

/**
 * A run of consecutive numbers that threads draw from with one atomic add. It is refilled in place,
 * so it never allocates.
 *
 * <p>The cursor is also the block's lock. Locking swaps it for a mark that lies above every run, so
 * that drawers find the block empty. Unlocking stores the holder's cursor over the mark. To lock,
 * open a run and take its first number thus costs one atomic operation, where a lock of the JDK's
 * makes it five. At ordinary rates, most Snowflake calls do just that.
 *
 * <p>Invariant: each run starts at or above the end of the one before. A drawer reads {@code end}
 * <em>before</em> it adds to {@code cursor}, and {@code end} changes only under the lock. So a
 * drawer that sees the new end meets the mark or draws from the new run. One that saw an older end
 * keeps its number only if that lies below it, that is, in the older run: neither an overshoot nor
 * a number of a newer run passes. The price is that a drawer who straddles a refill discards a
 * number.
 *
 * <p>{@link #take}, {@link #skip}, {@link #open}, {@link #remaining} and {@link #issued} are for
 * the holder of the lock, and all else for other threads. Comparisons are unsigned, so that a run
 * may include {@link Long#MAX_VALUE}.
 */
public final class Block {

  /** What the holder of the lock does. */
  public interface Work<T> {
    long apply(T owner, long argument);
  }

  /** Returned in place of a number when the run is used up, or the block is locked. */
  public static final long NONE = -1;

  /** As far from the highest run as from zero, so no sum of adds leads to it or away from it. */
  private static final long LOCKED = 0xC000_0000_0000_0000L;

  private static final int SPINS_BEFORE_YIELDING = 64;

  private static final VarHandle CURSOR;
  private static final VarHandle END;

  static {
    try {
      CURSOR = MethodHandles.lookup().findVarHandle(Block.class, "cursor", long.class);
      END = MethodHandles.lookup().findVarHandle(Block.class, "end", long.class);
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

  /** Where the cursor stands while the block is locked. */
  private long heldCursor;

  /** How far the cursor has moved without a draw. */
  private long passedOver;

  private long mostReported;

  @SuppressWarnings("unused")
  private long q1, q2, q3, q4;

  /** What drawers added to the cursor without getting an ID for it. */
  private final LongAdder discarded = new LongAdder();

  /** Returns the next number, or {@link #NONE}. */
  public long next() {
    long limit = end;
    long number = (long) CURSOR.getAndAdd(this, 1L);
    if (below(number, limit)) {
      return number;
    }
    discard(number, 1);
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
    long number = first + ((key - first) & mask);
    boolean valid = below(number, limit);
    discard(first, valid ? mask : mask + 1);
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
      discard(first, wanted - count);
    }
    long base = first - filled;
    int stop = filled + count;
    for (int i = filled; i < stop; i++) {
      target[i] = base + i;
    }
    return stop;
  }

  /** Returns whether a draw would have got a number just now. */
  public boolean hasNext() {
    long limit = end;
    return below(cursor, limit);
  }

  /**
   * Does work under the lock, and allocates nothing if the work captures nothing. Others spin
   * meanwhile, so the work only computes: it calls no store, wakes no thread and never locks again.
   */
  public <T> long locked(Work<T> work, T owner, long argument) {
    long seen;
    // From the swap to the try there is no call, since one could overflow the stack.
    while (((seen = (long) CURSOR.getAndSet(this, LOCKED)) & LOCKED) == LOCKED) {
      awaitUnlock();
    }
    heldCursor = seen;
    try {
      long result = work.apply(owner, argument);
      CURSOR.setRelease(this, heldCursor);
      return result;
    } catch (Throwable e) {
      cursor = heldCursor; // Dearer than a release, but needs no stack.
      throw e;
    }
  }

  /** Does work under the lock, where an allocation does not matter. */
  public void locked(Runnable work) {
    locked(
        (task, unused) -> {
          task.run();
          return 0;
        },
        work,
        0);
  }

  /** Reads a value under the lock. */
  public <T> T read(Supplier<T> reader) {
    List<T> result = new ArrayList<>(1);
    locked(() -> result.add(reader.get()));
    return result.get(0);
  }

  /** Draws the next number, or {@link #NONE}, under the lock. */
  public long take() {
    return below(heldCursor, end) ? heldCursor++ : NONE;
  }

  /** Discards the next {@code count} numbers. */
  public void skip(long count) {
    moveCursor(heldCursor + count);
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
    END.setRelease(this, last + 1);
  }

  /** Discards the rest of the run. */
  public void seal() {
    locked(() -> moveCursor(end));
  }

  /** Returns how many numbers the run still holds. */
  public long remaining() {
    return distance(heldCursor, end);
  }

  /** Returns how many numbers were handed out: exact at rest, and never less than before. */
  public long issued() {
    mostReported = Math.max(mostReported, heldCursor - passedOver - discarded.sum());
    return mostReported;
  }

  private void moveCursor(long position) {
    passedOver += position - heldCursor;
    heldCursor = position;
  }

  /** What is added to the lock's mark is overwritten, and so needs no counting. */
  private void discard(long reading, long count) {
    if (!isLocked(reading)) {
      discarded.add(count);
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // The yield only spares a core for a preempted holder.
  private void awaitUnlock() {
    for (long spins = 0; isLocked(cursor); spins++) {
      if (spins < SPINS_BEFORE_YIELDING) {
        Thread.onSpinWait();
      } else {
        Thread.yield();
      }
    }
  }

  private static boolean isLocked(long reading) {
    return (reading & LOCKED) == LOCKED;
  }

  private static long distance(long position, long limit) {
    return below(position, limit) ? limit - position : 0;
  }

  private static boolean below(long number, long limit) {
    return number + Long.MIN_VALUE < limit + Long.MIN_VALUE;
  }
}
