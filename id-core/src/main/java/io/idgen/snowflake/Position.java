package io.idgen.snowflake;

import static io.idgen.lease.StoreClock.NANOS_PER_TICK;

import io.idgen.lease.Grants;
import io.idgen.lease.Lease;
import io.idgen.lease.LeaseStatus;
import io.idgen.lease.StoreClock;
import io.idgen.support.Block;
import io.idgen.support.Host;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;

/**
 * The (tick, slot) that a generator's block belongs to, and the rules for moving it. It only ever
 * moves to a larger pair inside the grants, which is all that uniqueness and order rest on. Used
 * under the block's lock.
 */
final class Position {

  /** The lag limit of a generator that has none. */
  static final long ANY_LAG = Long.MAX_VALUE;

  /** From {@link #settle}: the block may be drawn from. */
  static final long READY = 0;

  /** From {@link #settle}: as {@link #READY}, and callers had used up the block before it. */
  static final long BUSY = -1;

  /** From {@link #settle}: no usable tick is granted. */
  static final long STARVED = -2;

  /** From {@link #settle}: the timestamp no longer fits the layout. */
  static final long RUN_OUT = -3;

  /** From {@link #settle}: more slots are wanted. Have the lease renewed, and ask again. */
  static final long WIDEN = -4;

  private static final long BURST_TICKS = 10;
  private static final long HALF_SPEED = 2 * NANOS_PER_TICK;
  private static final long SHUFFLE_INTERVAL = 8 * NANOS_PER_TICK;
  private static final int SHUFFLE_RANGE = 64;

  private static final AtomicLongFieldUpdater<Position> CURRENT_UNTIL =
      AtomicLongFieldUpdater.newUpdater(Position.class, "currentUntilNanos");

  private final SnowflakeLayout layout;
  private final long idsBetweenTicks;
  private final int lastSequence;
  private final long maxLag;
  private final Block block;
  private final Lease lease;
  private final Demand demand;
  private final Host host;
  private long tick;
  private int slot = Integer.MAX_VALUE;
  private long enteredNanos;
  private long shuffledNanos;

  // The course is granted ticks, so an old one is still safe: it is dropped when the grants are. It
  // is spelt out here because at ordinary rates each further object is a miss of the cache.
  private long courseStart;
  private long courseStartNanos;
  private long courseTicks;
  private long courseFirstId;
  private int courseSlot;

  /** Until then, the clock gives no reason to move. Read without the lock. */
  private volatile long currentUntilNanos;

  Position(
      SnowflakeLayout layout, long maxLag, Block block, Lease lease, Demand demand, Host host) {
    this.layout = layout;
    idsBetweenTicks = layout.firstId(layout.epochMillis() + 1, 0);
    lastSequence = layout.idsPerTick() - 1;
    this.maxLag = maxLag;
    this.block = block;
    this.lease = lease;
    this.demand = demand;
    this.host = host;
    tick = layout.epochMillis() - 1;
    currentUntilNanos = host.nanoTime();
    enteredNanos = currentUntilNanos - HALF_SPEED;
    shuffledNanos = currentUntilNanos - SHUFFLE_INTERVAL;
  }

  /** Returns until when the block's timestamp is the right one. Any thread may ask. */
  long currentUntilNanos() {
    return currentUntilNanos;
  }

  /** Returns whether the block's timestamp is still the right one. Any thread may ask. */
  boolean isCurrent(long nanoTime) {
    return nanoTime - currentUntilNanos < 0;
  }

  /** Notes where the clock leads in the next seconds, for {@link #followCourse}. */
  void setCourse(long nanoTime) {
    StoreClock clock = lease.clock();
    Grants grants = lease.grants();
    long now = clock.tickAt(nanoTime);
    courseTicks = 0; // No course is followed that an error has left half set.
    courseStart = now;
    courseStartNanos = clock.startOf(now);
    courseSlot = grants.slotAfter(Grants.NO_SLOT, now);
    courseFirstId = layout.firstId(now, courseSlot);
    courseTicks = Math.min(grants.followUntil(now), layout.lastTick() + 1) - now;
  }

  /**
   * Does what {@link #settle} would, without its search, if the clock has merely reached a new tick
   * of the course.
   *
   * @return the first ID of that tick, or else {@link Block#NONE}
   */
  long followCourse(long nanoTime) {
    long elapsed = nanoTime - courseStartNanos;
    long ticks = elapsed / NANOS_PER_TICK;
    if (elapsed < 0 || ticks >= courseTicks || courseStart + ticks <= tick) {
      return Block.NONE;
    }
    // A renewal sets the clock before it ends, which a lag limit cannot wait for.
    if (maxLag != ANY_LAG && lease.clock().startOf(courseStart) != courseStartNanos) {
      return Block.NONE;
    }
    tick = courseStart + ticks;
    slot = courseSlot;
    enteredNanos = nanoTime;
    openBlock(courseFirstId + ticks * idsBetweenTicks, true);
    stayCurrentUntil(courseStartNanos + (ticks + 1) * NANOS_PER_TICK);
    return block.take();
  }

  /**
   * Brings the block up to the clock, or refills it if it is used up.
   *
   * @return one of this class's constants, or how many nanoseconds to wait before asking again
   */
  long settle(long nanoTime) {
    Grants grants = lease.grants();
    StoreClock clock = lease.clock();
    long now = clock.tickAt(nanoTime);
    long target = target(grants, now);
    long result;
    if (target > tick) {
      result = enter(grants, grants.firstTickFrom(target), true, nanoTime);
    } else {
      boolean shuffled = shuffleIfLeading(now, nanoTime);
      result = block.remaining() > 0 ? READY : advance(grants, clock, shuffled, nanoTime);
    }
    if (result == READY || result == BUSY) {
      stayCurrentUntil(clock.startOf(now + 1));
    }
    return result;
  }

  SnowflakeStatus status(LeaseStatus ofLease, long nanoTime) {
    Grants grants = lease.grants();
    long now = lease.clock().tickAt(nanoTime);
    long target = target(grants, now);
    boolean stays =
        target <= tick && (block.remaining() > 0 || grants.slotAfter(slot, tick) != Grants.NO_SLOT);
    long next = stays ? tick : grants.firstTickFrom(Math.max(target, tick + 1));
    boolean available = next <= layout.lastTick();
    long reserve =
        available
            ? grants.ticksAfter(next) * layout.idsPerTick() + (stays ? block.remaining() : 1)
            : 0;
    long shown = available ? next : Math.max(tick, grants.follow(now));
    return new SnowflakeStatus(available, block.issued(), reserve, now - shown, ofLease);
  }

  /**
   * A volatile write would cost as much as the lock; one that shows late costs only a second look.
   */
  private void stayCurrentUntil(long nanoTime) {
    CURRENT_UNTIL.lazySet(this, nanoTime);
  }

  /** Under a lag limit, reserve that is too old is of no use, so the clock may spend it. */
  private long target(Grants grants, long now) {
    return Math.max(grants.follow(now), now - maxLag);
  }

  /**
   * Ahead of the clock, the tick stands still and IDs would be consecutive, so two tables that are
   * written in turn would get only even and only odd keys. An occasional random skip prevents that.
   */
  private boolean shuffleIfLeading(long now, long nanoTime) {
    if (tick <= now + BURST_TICKS || nanoTime - shuffledNanos < SHUFFLE_INTERVAL) {
      return false;
    }
    shuffledNanos = nanoTime;
    block.skip(host.random().nextInt(Math.min(SHUFFLE_RANGE, layout.idsPerTick())));
    return true;
  }

  private long advance(Grants grants, StoreClock clock, boolean atRandom, long nanoTime) {
    int nextSlot = grants.slotAfter(slot, tick);
    if (nextSlot != Grants.NO_SLOT) {
      demand.blockFilled();
      return open(nextSlot, atRandom);
    }
    long next = grants.firstTickFrom(tick + 1);
    if (next != Grants.NO_TICK) {
      long untilWithinBurst = clock.startOf(next - BURST_TICKS) - nanoTime;
      long untilHalfSpeed = enteredNanos + HALF_SPEED - nanoTime;
      long wait = Math.min(untilWithinBurst, untilHalfSpeed);
      if (wait > 0) {
        return demand.waitingFor(next) ? WIDEN : wait;
      }
      demand.blockFilled();
    }
    return enter(grants, next, atRandom || slot == Integer.MAX_VALUE, nanoTime);
  }

  private long enter(Grants grants, long next, boolean atRandom, long nanoTime) {
    if (next == Grants.NO_TICK) {
      return STARVED;
    }
    if (next > layout.lastTick()) {
      return RUN_OUT;
    }
    tick = next;
    enteredNanos = nanoTime;
    return open(grants.slotAfter(Grants.NO_SLOT, next), atRandom);
  }

  private long open(int nextSlot, boolean atRandom) {
    slot = nextSlot;
    openBlock(layout.firstId(tick, slot), atRandom);
    return atRandom ? READY : BUSY;
  }

  /** A start at random keeps {@code id % n} even when each tick gives only one ID. */
  private void openBlock(long first, boolean atRandom) {
    int start = atRandom ? host.random().nextInt() & lastSequence : 0;
    block.open(first + start, first + lastSequence);
  }
}
