package io.idgen.internal.lease;

import io.idgen.IdSetupException;
import io.idgen.internal.support.Clock;
import io.idgen.internal.support.Platform;
import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolState;
import io.idgen.lease.SlotChange;
import io.idgen.support.StoreKey;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One holder's calls to its pool. Each has a deadline, and each reading sets the holder's copy of
 * the store's clock, unless the host's clocks make that time unbelievable.
 */
final class PoolClient {

  private static final Duration TIMEOUT = Duration.ofSeconds(3);
  private static final long MAX_CLOCK_GAP = Duration.ofMinutes(5).toMillis();

  /**
   * A store that is this far ahead of both of the host's clocks has jumped. Following a smaller
   * jump is safe, because the margin covers a clock that falls back by that much.
   */
  private static final long JUMP = LeaseRules.MARGIN;

  /**
   * A jump is followed once this many readings in a row have shown it, which takes 15 s. Until
   * then, IDs come from the reserve.
   */
  private static final int READINGS_TO_CONFIRM_A_JUMP = 30;

  private final LeaseStore store;
  private final StoreKey pool;
  private final Platform platform;
  private final Clock host;

  /** The host's wall clock as it was at the start, carried on without the steps it may take. */
  private final StoreClock steadyHost;

  /** Null until the first reading. */
  private volatile @Nullable StoreClock clock;

  /** The clock that the latest readings have shown after a jump, and how many of them did. */
  private StoreClock jumped;

  private int jumpedReadings;

  PoolClient(LeaseStore store, StoreKey pool, Platform platform) {
    this.store = store;
    this.pool = pool;
    this.platform = platform;
    host = platform.clock();
    steadyHost = StoreClock.showing(host.wallMillis(), host.nanoTime());
    jumped = steadyHost;
  }

  /** Returns the store's clock, or the host's while the store has never answered. */
  StoreClock clock() {
    StoreClock known = clock;
    return known != null ? known : steadyHost;
  }

  /** Reads the slots, or all if none is named, and follows the store's clock. */
  PoolState read(Set<Integer> slots) {
    StoreClock before = clock;
    long sent = host.nanoTime();
    long confirmed = jumpedReadings >= READINGS_TO_CONFIRM_A_JUMP ? jumped.tickAt(sent) + JUMP : 0;
    PoolState state;
    try {
      state = checkedRead(slots, before == null ? Long.MAX_VALUE : confirmed, sent);
    } catch (ClockJump e) {
      // Readings of one jump confirm no other.
      boolean same = Math.abs(e.millis - jumped.tickAt(sent)) <= JUMP;
      jumpedReadings = same ? jumpedReadings + 1 : 1;
      jumped = StoreClock.showing(e.millis, sent);
      throw e;
    }
    jumpedReadings = 0;
    long received = host.nanoTime();
    clock =
        before == null
            ? StoreClock.showing(state.now(), received)
            : before.adjustedTo(state.now(), sent, received);
    return state;
  }

  /** Reads the whole pool without following its clock, so any thread may call it. */
  PoolState peek() {
    return checkedRead(Set.of(), 0, host.nanoTime());
  }

  long nextCursor() {
    return platform.call(TIMEOUT, () -> store.nextCursor(pool));
  }

  Set<Integer> compareAndSet(long since, List<SlotChange> changes) {
    return platform.call(TIMEOUT, () -> store.compareAndSet(pool, since, changes));
  }

  /**
   * The 5 minutes count from the host's clocks alone, so the store's steps cannot add up.
   *
   * @param confirmed the time up to which a jump is followed
   */
  private PoolState checkedRead(Set<Integer> slots, long confirmed, long nanoTime) {
    long wall = host.wallMillis();
    long steady = steadyHost.tickAt(nanoTime);
    long earliest = Math.min(steady, wall) - MAX_CLOCK_GAP;
    long latest = Math.max(steady, wall) + MAX_CLOCK_GAP;
    long latestWithoutJump = Math.max(clock().tickAt(nanoTime), wall) + JUMP;
    long believable = Math.min(latest, Math.max(confirmed, latestWithoutJump));

    PoolState state = platform.call(TIMEOUT, () -> store.read(pool, slots, believable));
    if (state.now() < earliest || state.now() > latest) {
      throw clocksDisagree(state);
    }
    if (state.now() > believable) {
      throw new ClockJump(state.now());
    }
    return state;
  }

  private static final class ClockJump extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    final long millis;

    ClockJump(long millis) {
      super(
          "its clock has jumped to "
              + Instant.ofEpochMilli(millis)
              + ", which this host's clocks do not confirm");
      this.millis = millis;
    }
  }

  private IdSetupException clocksDisagree(PoolState state) {
    return new IdSetupException(
        "The clock of %s shows %s and this host's shows %s: more than 5 minutes apart."
            .formatted(
                store.name(),
                Instant.ofEpochMilli(state.now()),
                Instant.ofEpochMilli(host.wallMillis())),
        "Correct the clock that is wrong.");
  }
}
