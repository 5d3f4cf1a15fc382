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

/** One holder's calls to its pool: each has a deadline, and each reading sets the carried clock. */
final class PoolClient {

  private static final Duration TIMEOUT = Duration.ofSeconds(3);
  private static final long MAX_CLOCK_GAP = Duration.ofMinutes(5).toMillis();

  private final LeaseStore store;
  private final StoreKey pool;
  private final Platform platform;
  private final Clock host;

  /** Null until the first reading. */
  private volatile @Nullable StoreClock clock;

  PoolClient(LeaseStore store, StoreKey pool, Platform platform) {
    this.store = store;
    this.pool = pool;
    this.platform = platform;
    host = platform.clock();
  }

  /** Returns the store's clock, or the host's wall clock while the store has never answered. */
  StoreClock clock() {
    StoreClock carried = clock;
    return carried != null ? carried : StoreClock.showing(host.wallMillis(), host.nanoTime());
  }

  /** Reads the slots, or all if none is named, and follows the store's clock. */
  PoolState read(Set<Integer> slots) {
    long sent = host.nanoTime();
    PoolState state = peek(slots);
    long received = host.nanoTime();
    StoreClock carried = clock;
    if (carried == null && state.now() < host.wallMillis() - MAX_CLOCK_GAP) {
      throw clocksDisagree(state);
    }
    clock =
        carried == null
            ? StoreClock.showing(state.now(), received)
            : carried.adjustedTo(state.now(), sent, received);
    return state;
  }

  /** Reads without touching the carried clock, so any thread may call it. */
  PoolState peek(Set<Integer> slots) {
    long latest = Math.max(clock().tickAt(host.nanoTime()), host.wallMillis()) + MAX_CLOCK_GAP;
    PoolState state = platform.call(TIMEOUT, () -> store.read(pool, slots, latest));
    if (state.now() > latest) {
      throw clocksDisagree(state);
    }
    return state;
  }

  long nextCursor() {
    return platform.call(TIMEOUT, () -> store.nextCursor(pool));
  }

  Set<Integer> compareAndSet(long since, List<SlotChange> changes) {
    return platform.call(TIMEOUT, () -> store.compareAndSet(pool, since, changes));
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
