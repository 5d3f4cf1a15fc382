package io.idgen.snowflake;

import static io.idgen.lease.StoreClock.NANOS_PER_TICK;
import static io.idgen.support.Block.NONE;

import io.idgen.support.Host;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * Issues IDs at ordinary rates, by following the clock along a stretch of granted ticks on one
 * slot. Since they are granted, an outdated course is still safe.
 *
 * <p>{@code baton} holds the last number used, or {@link #TAKEN}. Whoever swaps a number out of it
 * may alone use the other fields, and alone issue larger numbers, until it puts a number back. A
 * drawer that finds it taken gives up rather than wait. {@link Relay} keeps it for as long as IDs
 * come from the block.
 *
 * <p>At these rates a call's time goes into fetching what has left the processor's caches since the
 * call before, and one more object costs more than all the arithmetic. That is why the generator
 * extends this class, whose fields fit two cache lines, and why it has random numbers of its own.
 */
abstract class Course {

  private static final long TAKEN = Long.MIN_VALUE;

  /** Of Knuth's linear congruential generator, whose high bits are good. */
  private static final long MULTIPLIER = 6364136223846793005L;

  private static final VarHandle BATON;

  static {
    try {
      BATON = MethodHandles.lookup().findVarHandle(Course.class, "baton", long.class);
    } catch (ReflectiveOperationException e) {
      throw new ExceptionInInitializerError(e);
    }
  }

  final Host host;
  private final int timestampShift;
  private final int lastSequence;
  private volatile long baton = TAKEN;
  private long startNanos;
  private long lengthNanos;
  private long firstId;
  private long seed;
  private long drawn;

  /** Makes an empty course, whose baton the maker holds. */
  Course(SnowflakeLayout layout, Host host) {
    this.host = host;
    timestampShift = layout.timestampShift();
    lastSequence = layout.idsPerTick() - 1;
    seed = host.random().nextLong();
  }

  /**
   * Draws consecutive numbers of the clock's tick. Any thread may call it.
   *
   * @param width how many numbers, at least 1
   * @param ids how many of them become IDs
   * @return the first, or {@code NONE} if the baton is taken, the clock is off the course, or its
   *     tick has no room for them
   */
  long draw(int width, int ids) {
    if (baton == TAKEN) {
      return NONE;
    }
    long nanoTime = host.nanoTime();
    long last = (long) BATON.getAndSet(this, TAKEN);
    if (last == TAKEN) {
      return NONE;
    }
    try {
      long ofTick = firstIdAt(nanoTime);
      if (last < ofTick) {
        // Kept even if the draw does not fit: a second throw of the dice would skew the low bits.
        last = ofTick + randomSequence() - 1;
      }
      long first = last + 1;
      long end = last + width;
      if ((end & ~lastSequence) == ofTick) {
        last = end;
        drawn += ids;
      } else {
        first = NONE;
      }
      putBaton(last);
      return first;
    } catch (Throwable overflow) {
      baton = last; // Dearer than a release, but needs no stack.
      throw overflow;
    }
  }

  /** Waits out a drawer's few instructions, and returns the last number used. */
  @SuppressWarnings("ThreadPriorityCheck") // The yield only spares a core for a preempted drawer.
  long takeBaton() {
    long last;
    while ((last = (long) BATON.getAndSet(this, TAKEN)) == TAKEN) {
      Thread.yield();
    }
    return last;
  }

  /** Lets drawers go on after this number. Like all that follows, it is for the baton's holder. */
  void putBaton(long last) {
    BATON.setRelease(this, last);
  }

  void setStretch(long startNanos, long ticks, long firstId) {
    this.startNanos = startNanos;
    this.lengthNanos = ticks * NANOS_PER_TICK;
    this.firstId = firstId;
  }

  /** Returns the lowest ID of the clock's tick, or {@code NONE} if that is off the course. */
  long firstIdAt(long nanoTime) {
    long elapsed = nanoTime - startNanos;
    return elapsed >= 0 && elapsed < lengthNanos
        ? firstId + ((elapsed / NANOS_PER_TICK) << timestampShift)
        : NONE;
  }

  /** A start at random keeps {@code id % n} even when each tick gives only one ID. */
  int randomSequence() {
    seed = seed * MULTIPLIER + 1;
    return (int) (seed >>> (Long.SIZE - SnowflakeLayout.MAX_SEQUENCE_BITS)) & lastSequence;
  }

  /** Returns how many IDs were drawn. */
  long drawn() {
    return drawn;
  }
}
