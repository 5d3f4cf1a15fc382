package io.idgen.lease;

import io.idgen.IdSetupException;
import io.idgen.support.Failures;
import io.idgen.support.StoreKey;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Counts what happens to a lease, and logs each change of its state once. */
final class LeaseEvents {

  private static final Logger log = LoggerFactory.getLogger(Lease.class);

  private final StoreKey pool;
  private final String storeName;
  private final AtomicLong renewals = new AtomicLong();
  private final AtomicLong failures = new AtomicLong();
  private final AtomicLong dataLosses = new AtomicLong();
  private volatile @Nullable Instant lastRenewal;
  private volatile @Nullable RuntimeException problem;
  private volatile boolean troubled;
  private volatile boolean lagging;
  private volatile boolean conflicting;

  LeaseEvents(StoreKey pool, String storeName) {
    this.pool = pool;
    this.storeName = storeName;
  }

  void renewed(long storeMillis) {
    renewals.incrementAndGet();
    lastRenewal = Instant.ofEpochMilli(storeMillis);
    problem = null;
  }

  void failed(RuntimeException cause) {
    failures.incrementAndGet();
    if (problem == null) {
      log.warn(
          "Pool '{}': cannot renew the lease in {}; IDs come from the reserve meanwhile. {}",
          pool,
          storeName,
          Failures.describe(cause));
    }
    problem = cause;
    troubled = true;
  }

  void dataLost() {
    dataLosses.incrementAndGet();
    troubled = true;
    log.warn(
        "Pool '{}': {} has lost data, restarted or failed over. IDs stay unique; timestamps may"
            + " lead the clock by up to 12 s for a while.",
        pool,
        storeName);
  }

  void conflict(@Nullable IdSetupException conflict) {
    if (conflict != null && !conflicting) {
      log.error("{}", conflict.getMessage());
    }
    conflicting = conflict != null;
  }

  /** Takes how far the tick that the clock leads to lies ahead of the clock; negative is behind. */
  void drifting(long millis) {
    if (millis < 0 && !lagging) {
      log.warn("Pool '{}': timestamps now lag behind the clock, to spare the reserve.", pool);
      lagging = true;
      troubled = true;
    } else if (millis == 0 && troubled && problem == null) {
      log.info(
          "Pool '{}': all is well again; the lease is renewed and timestamps are right.", pool);
      lagging = false;
      troubled = false;
    }
  }

  @Nullable RuntimeException problem() {
    return problem;
  }

  LeaseStatus status(List<Integer> slots) {
    RuntimeException cause = problem;
    return new LeaseStatus(
        slots,
        lastRenewal,
        renewals.get(),
        failures.get(),
        dataLosses.get(),
        cause == null ? null : Failures.describe(cause));
  }
}
