package io.idgen.internal.lease;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.idgen.IdSetupException;
import io.idgen.internal.support.Clock;
import io.idgen.internal.support.Failures;
import io.idgen.internal.support.StoreHealth;
import io.idgen.lease.LeaseStatus;
import io.idgen.support.StoreKey;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Counts what happens to a lease, and logs each change of its state once. */
final class LeaseMonitor {

  private static final Logger log = LoggerFactory.getLogger(Lease.class);

  /** Longer than all the store calls of one renewal can take before it counts as failed. */
  private static final long STALLED_AFTER = SECONDS.toNanos(15);

  /** Longer than the lead that a new pool or a loss of data causes. */
  private static final long LONG_LEAD = 15_000;

  private final StoreKey pool;
  private final String storeName;
  private final Clock clock;
  private final StoreHealth health;
  private final AtomicLong renewals = new AtomicLong();
  private final AtomicLong dataLosses = new AtomicLong();

  private volatile @Nullable Instant lastRenewal;
  private volatile long lastRenewalNanos;

  /** Whether a warning was logged that no "all is well again" has followed yet. */
  private volatile boolean warned;

  private volatile boolean lagging;
  private volatile boolean leading;
  private volatile boolean conflicting;

  LeaseMonitor(StoreKey pool, String storeName, Clock clock) {
    this.pool = pool;
    this.storeName = storeName;
    this.clock = clock;
    health =
        new StoreHealth(
            clock,
            "Pool '" + pool + "'",
            "cannot renew the lease in " + storeName + "; IDs come from the reserve meanwhile");
  }

  StoreHealth health() {
    return health;
  }

  void renewed(long storeMillis) {
    renewals.incrementAndGet();
    lastRenewal = Instant.ofEpochMilli(storeMillis);
    lastRenewalNanos = clock.nanoTime();
    if (health.succeeded()) {
      warned = true;
    }
  }

  void dataLost() {
    dataLosses.incrementAndGet();
    warn(
        storeName
            + " has lost data, restarted or failed over. IDs stay unique; timestamps may lead the"
            + " clock by up to 12 s for a while.");
  }

  void conflict(@Nullable IdSetupException conflict) {
    if (conflict != null && !conflicting) {
      log.error("{}", conflict.getMessage());
    }
    conflicting = conflict != null;
  }

  /** Takes the granted tick nearest to the clock, the latest tick in use, and the store's clock. */
  void timestampsAt(long tick, long tickInUse, long now) {
    long lead = Math.max(tick == Grants.NO_TICK ? 0 : tick, tickInUse) - clock.wallMillis();
    if (lead > LONG_LEAD && !leading) {
      log.warn(
          "Pool '{}': timestamps lead this host's clock by {} s. Check that clock, and that of {}.",
          pool,
          lead / 1_000,
          storeName);
    }
    leading = lead > LONG_LEAD;

    if (tick < now && !lagging) {
      lagging = true;
      warn("timestamps now lag behind the clock, to spare the reserve.");
    } else if (tick == now && tickInUse - now <= LONG_LEAD && warned && health.cause() == null) {
      log.info(
          "Pool '{}': all is well again; the lease is renewed and timestamps are right.", pool);
      lagging = false;
      warned = false;
    }
  }

  LeaseStatus status(List<Integer> slots, boolean running) {
    Throwable cause = health.cause();
    boolean stalled =
        running
            && clock.nanoTime() - lastRenewalNanos > STALLED_AFTER
            && !health.failedWithin(STALLED_AFTER);
    return new LeaseStatus(
        slots,
        lastRenewal,
        renewals.get(),
        health.failures(),
        dataLosses.get(),
        cause == null ? null : Failures.describe(cause),
        stalled);
  }

  private void warn(String message) {
    warned = true;
    log.warn("Pool '{}': {}", pool, message);
  }
}
