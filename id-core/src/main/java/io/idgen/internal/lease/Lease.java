package io.idgen.internal.lease;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.idgen.internal.support.Job;
import io.idgen.internal.support.Platform;
import io.idgen.internal.support.Restartable;
import io.idgen.internal.support.StoreHealth;
import io.idgen.lease.LeaseStatus;
import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolMember;
import io.idgen.lease.PoolState;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one generator supplied with grants. Nothing is ever released: a slot frees itself when its
 * record runs out, so a crash and a clean stop are the same.
 *
 * <p>Each start has a {@link Holder} and a {@link Job} of its own, so a renewal that is still under
 * way from before a restart can add nothing to the grants in use.
 */
public final class Lease implements Restartable {

  private static final long INTERVAL = MILLISECONDS.toNanos(1_000);

  /** What the clock spends in one interval, and half as much again for a renewal that is slow. */
  private static final long TICKS_UNTIL_NEXT_RENEWAL = 1_500;

  private static final long AFTER_FAILURE = MILLISECONDS.toNanos(500);

  /** After a loss of data the store can grant one more tick each millisecond, and no faster. */
  private static final long WHILE_RESERVE_IS_SHORT = MILLISECONDS.toNanos(100);

  private static final long AFTER_EMPTY_RENEWAL = MILLISECONDS.toNanos(5);
  private static final int MAX_EMPTY_RENEWALS = 20;

  private final LeaseSettings settings;
  private final LeaseStore store;
  private final Platform platform;
  private final IntSupplier wantedSlots;
  private final LongSupplier tickInUse;
  private final LeaseMonitor monitor;

  private volatile Holder holder;
  private volatile @Nullable Job renewals;
  private volatile int emptyRenewals;

  /**
   * Makes a lease that holds nothing until it is started.
   *
   * @param wantedSlots asked before each renewal how many slots to hold
   * @param tickInUse asked after each renewal for the latest timestamp, to log a lead
   */
  public Lease(
      LeaseSettings settings,
      LeaseStore store,
      Platform platform,
      IntSupplier wantedSlots,
      LongSupplier tickInUse) {
    this.settings = settings;
    this.store = store;
    this.platform = platform;
    this.wantedSlots = wantedSlots;
    this.tickInUse = tickInUse;
    monitor = new LeaseMonitor(settings.pool(), store.name(), platform.clock());
    holder = newHolder();
  }

  @Override
  public void start() {
    if (isRunning()) {
      return;
    }
    Holder newcomer = newHolder();
    new PoolJoin(newcomer, platform.clock(), store.name()).await();
    monitor.renewed(now(newcomer));
    holder = newcomer;
    Job job = platform.newJob(() -> renew(newcomer));
    renewals = job;
    job.runAfter(delayWhenHeld(newcomer));
  }

  @Override
  public void stop() {
    Job job = renewals;
    if (job != null) {
      job.cancel();
    }
  }

  @Override
  public void forget() {
    stop();
    holder = newHolder();
  }

  /** Returns whether the lease is being renewed. */
  public boolean isRunning() {
    Job job = renewals;
    return job != null && !job.isCancelled();
  }

  /** Returns all that may be written now. */
  public Grants grants() {
    return holder.grants();
  }

  /** Returns the store's clock. */
  public StoreClock clock() {
    return holder.client().clock();
  }

  /** Asks for an early renewal, unless the store is failing: then retries keep their own pace. */
  public void renewWithin(long nanos) {
    Job job = renewals;
    if (job != null && health().cause() == null) {
      job.runAfter(nanos);
    }
  }

  /** Returns whether renewals succeed. */
  public StoreHealth health() {
    return monitor.health();
  }

  /** Returns how the lease is doing, without a call to the store. */
  public LeaseStatus status() {
    return monitor.status(holder.held(), isRunning());
  }

  /** Asks the store for the pool's live holders, in order of slot. */
  public List<PoolMember> members() {
    Holder current = holder;
    PoolState pool = current.client().peek();
    List<PoolMember> members = new ArrayList<>();
    new TreeMap<>(pool.records())
        .forEach((slot, record) -> {
          if (record.isLiveAt(pool.now())) {
            Instant until = Instant.ofEpochMilli(record.until());
            members.add(new PoolMember(slot, record.host(), until, current.owns(record)));
          }
        });
    return members;
  }

  private Holder newHolder() {
    return new Holder(
        settings, new PoolClient(store, settings.pool(), platform), platform, monitor);
  }

  /** Renews once, and returns the delay until the next time. */
  private long renew(Holder renewing) {
    long delay = AFTER_FAILURE;
    try {
      delay = delayAfter(renewing.renew(wantedSlots.getAsInt()), renewing);
    } catch (RuntimeException | Error e) {
      // A stopped lease is expected to fail, since the store's client closes with the application.
      if (!isRunning() || renewing != holder) {
        return delay;
      }
      health().failed(e);
    }
    Grants grants = renewing.grants();
    long now = now(renewing);
    monitor.timestampsAt(
        grants.firstTickFrom(grants.clockShortOfReserve(now)), tickInUse.getAsLong(), now);
    return delay;
  }

  private long delayAfter(Holder.Outcome outcome, Holder renewing) {
    int empty = outcome == Holder.Outcome.AGAIN ? emptyRenewals + 1 : 0;
    emptyRenewals = empty;
    if (outcome == Holder.Outcome.FULL) {
      throw renewing.others().full();
    }
    if (empty > MAX_EMPTY_RENEWALS) {
      throw renewing.noTick(store.name(), now(renewing));
    }
    if (empty > 0) {
      return AFTER_EMPTY_RENEWAL;
    }
    monitor.renewed(now(renewing));
    return delayWhenHeld(renewing);
  }

  private long delayWhenHeld(Holder renewing) {
    boolean full =
        renewing.grants().ticksAfter(now(renewing))
            > Grants.RESERVE_TICKS + TICKS_UNTIL_NEXT_RENEWAL;
    return full ? INTERVAL : WHILE_RESERVE_IS_SHORT;
  }

  private long now(Holder renewing) {
    return renewing.client().clock().tickAt(platform.clock().nanoTime());
  }
}
