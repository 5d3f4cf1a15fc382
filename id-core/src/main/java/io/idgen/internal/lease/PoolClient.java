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

  /** A store that is this far ahead of both of the host's clocks has jumped. */
  private static final long JUMP = Duration.ofSeconds(5).toMillis();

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

  private int jumpedReadings;

  PoolClient(LeaseStore store, StoreKey pool, Platform platform) {
    this.store = store;
    this.pool = pool;
    this.platform = platform;
    host = platform.clock();
    steadyHost = StoreClock.showing(host.wallMillis(), host.nanoTime());
  }

  /** Returns the store's clock, or the host's while the store has never answered. */
  StoreClock clock() {
    StoreClock carried = clock;
    return carried != null ? carried : steadyHost;
  }

  /** Reads the slots, or all if none is named, and follows the store's clock. */
  PoolState read(Set<Integer> slots) {
    StoreClock carried = clock;
    long sent = host.nanoTime();
    boolean anyTime = carried == null || jumpedReadings >= READINGS_TO_CONFIRM_A_JUMP;
    long latest = anyTime ? Long.MAX_VALUE : latestWithoutJump(sent);
    PoolState state = read(slots, latest, sent);
    if (state.now() > latest) {
      jumpedReadings++;
      throw jumped(state);
    }
    jumpedReadings = 0;
    long received = host.nanoTime();
    if (carried == null && state.now() < host.wallMillis() - MAX_CLOCK_GAP) {
      throw clocksDisagree(state);
    }
    clock =
        carried == null
            ? StoreClock.showing(state.now(), received)
            : carried.adjustedTo(state.now(), sent, received);
    return state;
  }

  /** Reads the whole pool without following its clock, so any thread may call it. */
  PoolState peek() {
    long sent = host.nanoTime();
    long latest = latestWithoutJump(sent);
    PoolState state = read(Set.of(), latest, sent);
    if (state.now() > latest) {
      throw jumped(state);
    }
    return state;
  }

  long nextCursor() {
    return platform.call(TIMEOUT, () -> store.nextCursor(pool));
  }

  Set<Integer> compareAndSet(long since, List<SlotChange> changes) {
    return platform.call(TIMEOUT, () -> store.compareAndSet(pool, since, changes));
  }

  private long latestWithoutJump(long nanoTime) {
    return Math.max(clock().tickAt(nanoTime), host.wallMillis()) + JUMP;
  }

  /** The limit does not depend on the store's earlier readings, so steps cannot add up past it. */
  private PoolState read(Set<Integer> slots, long latest, long nanoTime) {
    long limit = Math.max(steadyHost.tickAt(nanoTime), host.wallMillis()) + MAX_CLOCK_GAP;
    PoolState state =
        platform.call(TIMEOUT, () -> store.read(pool, slots, Math.min(latest, limit)));
    if (state.now() > limit) {
      throw clocksDisagree(state);
    }
    return state;
  }

  private static IllegalStateException jumped(PoolState state) {
    return new IllegalStateException(
        "its clock has jumped to %s, which this host's clocks do not confirm"
            .formatted(Instant.ofEpochMilli(state.now())));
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
