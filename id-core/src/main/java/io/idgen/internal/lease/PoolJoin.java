package io.idgen.internal.lease;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.idgen.IdSetupException;
import io.idgen.internal.support.Clock;
import io.idgen.internal.support.Startup;
import io.idgen.lease.SlotRecord;
import java.util.HashMap;
import java.util.Map;

/** A newcomer's wait for its first grant. */
final class PoolJoin {

  private static final long SHORT_PAUSE = MILLISECONDS.toNanos(2);
  private static final long LONG_PAUSE = MILLISECONDS.toNanos(200);

  /** Longer than any record lives, unless the store's clock was set back. */
  private static final long MAX_WAIT = SECONDS.toNanos(30);

  private final Holder holder;
  private final Clock clock;
  private final String storeName;
  private final long startNanos;
  private final Map<Integer, SlotRecord> firstSeen = new HashMap<>();

  PoolJoin(Holder holder, Clock clock, String storeName) {
    this.holder = holder;
    this.clock = clock;
    this.storeName = storeName;
    startNanos = clock.nanoTime();
  }

  /**
   * Returns once the holder has a grant.
   *
   * @throws IdSetupException if the store is out of reach, or the pool refuses or is full
   */
  void await() {
    while (true) {
      Holder.Outcome outcome =
          Startup.retry(
              clock, "Could not lease a worker ID from " + storeName, "lease-store", holder::join);
      if (outcome == Holder.Outcome.HELD) {
        return;
      }
      boolean full = outcome == Holder.Outcome.FULL;
      if (full && (allSeenRenewed() || waited() > MAX_WAIT)) {
        throw holder.others().full();
      }
      long now = holder.client().clock().tickAt(clock.nanoTime());
      if (waited() + MILLISECONDS.toNanos(Math.max(0, holder.blockedUntil() - now)) > MAX_WAIT) {
        throw holder.noTick(storeName, now);
      }
      clock.park(full || holder.blockedUntil() > now ? LONG_PAUSE : SHORT_PAUSE);
    }
  }

  private long waited() {
    return clock.nanoTime() - startNanos;
  }

  /** A record that is not renewed may be a dead holder's, and will run out. */
  private boolean allSeenRenewed() {
    boolean all = true;
    for (Map.Entry<Integer, SlotRecord> entry : holder.others().recordsOfOpenSlots().entrySet()) {
      SlotRecord now = entry.getValue();
      SlotRecord first = firstSeen.get(entry.getKey());
      if (first == null || !first.owner().equals(now.owner())) {
        firstSeen.put(entry.getKey(), now);
        all = false;
      } else if (first.until() == now.until()) {
        all = false;
      }
    }
    return all;
  }
}
