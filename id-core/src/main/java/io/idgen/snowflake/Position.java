package io.idgen.snowflake;

import static io.idgen.lease.StoreClock.NANOS_PER_TICK;

import io.idgen.lease.Grants;
import io.idgen.lease.Lease;
import io.idgen.lease.StoreClock;
import io.idgen.support.Host;

/**
 * The (tick, slot) that a generator is at, and the rules for moving it. It only ever moves to a
 * larger pair inside the grants, which is all that uniqueness and order rest on. Used under the
 * generator's lock.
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

  private final SnowflakeLayout layout;
  private final long maxLag;
  private final Relay relay;
  private final Lease lease;
  private final Demand demand;
  private final Host host;
  private long enteredNanos;
  private long shuffledNanos;

  /** Until then, the clock gives no reason to move. Read without the lock. */
  private volatile long currentUntilNanos;

  Position(
      SnowflakeLayout layout, long maxLag, Relay relay, Lease lease, Demand demand, Host host) {
    this.layout = layout;
    this.maxLag = maxLag;
    this.relay = relay;
    this.lease = lease;
    this.demand = demand;
    this.host = host;
    currentUntilNanos = host.nanoTime();
    enteredNanos = currentUntilNanos - HALF_SPEED;
    shuffledNanos = currentUntilNanos - SHUFFLE_INTERVAL;
  }

  /** Returns whether the block's timestamp is still the right one. Any thread may ask. */
  boolean isCurrent(long nanoTime) {
    return nanoTime - currentUntilNanos < 0;
  }

  /** Sets the course to where {@link #settle} would follow the clock in the next seconds. */
  void setCourse(long nanoTime) {
    StoreClock clock = lease.clock();
    Grants grants = lease.grants();
    long now = clock.tickAt(nanoTime);
    long until = Math.min(grants.followUntil(now), layout.lastTick() + 1);
    long firstId = layout.firstId(now, grants.slotAfter(Grants.NO_SLOT, now));
    relay.setCourse(clock.startOf(now), Math.max(0, until - now), firstId);
  }

  /**
   * Brings the block up to the clock, or refills it if it is used up.
   *
   * @return one of this class's constants, or how many nanoseconds to wait before asking again
   */
  long settle(long nanoTime) {
    relay.toBlock();
    Grants grants = lease.grants();
    StoreClock clock = lease.clock();
    long now = clock.tickAt(nanoTime);
    long target = target(grants, now);
    long result;
    if (target > tick()) {
      result = enter(grants, grants.firstTickFrom(target), true, nanoTime);
    } else {
      boolean shuffled = shuffleIfLeading(now, nanoTime);
      result = relay.remaining() > 0 ? READY : advance(grants, clock, shuffled, nanoTime);
    }
    if (result == READY || result == BUSY) {
      currentUntilNanos = clock.startOf(now + 1);
    }
    return result;
  }

  SnowflakeStatus status(long nanoTime) {
    long issued = relay.count();
    long tick = tick();
    Grants grants = lease.grants();
    long now = lease.clock().tickAt(nanoTime);
    long target = target(grants, now);
    boolean stays = target <= tick && (relay.remaining() > 0 || nextSlot(grants) != Grants.NO_SLOT);
    long next = stays ? tick : grants.firstTickFrom(Math.max(target, tick + 1));
    boolean available = next <= layout.lastTick();
    long reserve =
        available
            ? grants.ticksAfter(next) * layout.idsPerTick() + (stays ? relay.remaining() : 1)
            : 0;
    long shown = available ? next : Math.max(tick, grants.follow(now));
    return new SnowflakeStatus(available, issued, reserve, now - shown, lease.status());
  }

  private long tick() {
    return layout.tickOf(relay.last());
  }

  /** Returns the next slot on which the tick is granted, or {@link Grants#NO_SLOT}. */
  private int nextSlot(Grants grants) {
    return grants.slotAfter(layout.slotOf(relay.last()), tick());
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
    if (tick() <= now + BURST_TICKS || nanoTime - shuffledNanos < SHUFFLE_INTERVAL) {
      return false;
    }
    shuffledNanos = nanoTime;
    relay.skip(host.random().nextInt(Math.min(SHUFFLE_RANGE, layout.idsPerTick())));
    return true;
  }

  private long advance(Grants grants, StoreClock clock, boolean atRandom, long nanoTime) {
    int nextSlot = nextSlot(grants);
    if (nextSlot != Grants.NO_SLOT) {
      demand.blockFilled();
      return open(tick(), nextSlot, atRandom);
    }
    long next = grants.firstTickFrom(tick() + 1);
    if (next != Grants.NO_TICK) {
      long untilWithinBurst = clock.startOf(next - BURST_TICKS) - nanoTime;
      long untilHalfSpeed = enteredNanos + HALF_SPEED - nanoTime;
      long wait = Math.min(untilWithinBurst, untilHalfSpeed);
      if (wait > 0) {
        return demand.waitingFor(next) ? WIDEN : wait;
      }
      demand.blockFilled();
    }
    return enter(grants, next, atRandom || relay.last() < 0, nanoTime);
  }

  private long enter(Grants grants, long next, boolean atRandom, long nanoTime) {
    if (next == Grants.NO_TICK) {
      return STARVED;
    }
    if (next > layout.lastTick()) {
      return RUN_OUT;
    }
    enteredNanos = nanoTime;
    return open(next, grants.slotAfter(Grants.NO_SLOT, next), atRandom);
  }

  private long open(long tick, int slot, boolean atRandom) {
    relay.open(layout.firstId(tick, slot), atRandom);
    return atRandom ? READY : BUSY;
  }
}
