package io.idgen.lease;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.idgen.support.Host;
import io.idgen.support.Restartable;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one generator supplied with grants. Nothing is ever released: a slot frees itself when its
 * record runs out, so a crash and a clean stop are the same.
 *
 * <p>Each start has a {@link Holder} and a {@link Renewer} of its own, so a step that is still
 * under way from before a restart can add nothing to the grants in use.
 */
public final class Lease implements Restartable {

  private static final long INTERVAL = MILLISECONDS.toNanos(1_000);
  private static final long AFTER_FAILURE = MILLISECONDS.toNanos(500);

  /** After a loss of data, room grows by a tick a millisecond, and is collected as it does. */
  private static final long WHILE_RESERVE_IS_SHORT = MILLISECONDS.toNanos(100);

  private static final long AFTER_EMPTY_STEP = MILLISECONDS.toNanos(5);
  private static final int MAX_EMPTY_STEPS = 20;

  private final LeaseSettings settings;
  private final LeaseStore store;
  private final Host host;
  private final IntSupplier wantedSlots;
  private final Runnable onChange;
  private final LeaseEvents events;
  private volatile Holder holder;
  private volatile @Nullable Renewer renewer;
  private volatile int emptySteps;
  private volatile long failingSinceNanos;

  /**
   * Makes a lease that holds nothing until it is started.
   *
   * @param wantedSlots asked before each renewal how many slots to hold
   * @param onChange run after {@link #grants} or {@link #clock} may have changed
   */
  public Lease(
      LeaseSettings settings,
      LeaseStore store,
      Host host,
      IntSupplier wantedSlots,
      Runnable onChange) {
    this.settings = settings;
    this.store = store;
    this.host = host;
    this.wantedSlots = wantedSlots;
    this.onChange = onChange;
    events = new LeaseEvents(settings.pool(), store.name());
    holder = newHolder();
  }

  @Override
  public void start() {
    if (isRunning()) {
      return;
    }
    Holder newcomer = newHolder();
    new Admission(newcomer, host, store.name()).await();
    events.renewed(now(newcomer));
    Renewer next = new Renewer(host, () -> step(newcomer), AFTER_FAILURE);
    next.startAfter(delayWhenHeld(newcomer));
    holder = newcomer;
    renewer = next;
    onChange.run();
  }

  @Override
  public void stop() {
    Renewer current = renewer;
    if (current != null) {
      current.stop();
    }
  }

  @Override
  public void forget() {
    stop();
    holder = newHolder();
    onChange.run();
  }

  /** Returns whether the lease is being renewed. */
  public boolean isRunning() {
    Renewer current = renewer;
    return current != null && !current.isStopped();
  }

  /** Returns all that may be written now. */
  public Grants grants() {
    return holder.grants();
  }

  /** Returns the store's clock. */
  public StoreClock clock() {
    return holder.link().clock();
  }

  /** Renews now, unless the store is failing: then retries keep their own pace. Never waits. */
  public void hurry() {
    Renewer current = renewer;
    if (current != null && events.problem() == null) {
      current.hurry();
    }
  }

  /** Returns why the last renewal failed, or null if it succeeded. */
  public @Nullable RuntimeException problem() {
    return events.problem();
  }

  /** Returns for how long renewals have been failing, or 0. */
  public long nanosFailing() {
    return events.problem() == null ? 0 : host.nanoTime() - failingSinceNanos;
  }

  /** Returns how the lease is doing, without a call to the store. */
  public LeaseStatus status() {
    return events.status(holder.held());
  }

  /** Asks the store for the pool's live holders, in order of slot. */
  public List<PoolMember> members() {
    Holder current = holder;
    PoolState pool = current.link().peek(Set.of());
    return pool.records().entrySet().stream()
        .filter(entry -> entry.getValue().isLiveAt(pool.now()))
        .sorted(Map.Entry.comparingByKey())
        .map(
            entry ->
                new PoolMember(
                    entry.getKey(),
                    entry.getValue().host(),
                    Instant.ofEpochMilli(entry.getValue().until()),
                    entry.getValue().owner().equals(current.owner())))
        .toList();
  }

  private Holder newHolder() {
    return new Holder(
        settings, new StoreLink(store, settings.pool(), host, onChange), host, events);
  }

  private long step(Holder stepping) {
    long delay;
    try {
      delay = renew(stepping);
    } catch (RuntimeException e) {
      if (!isRunning()) {
        return AFTER_FAILURE; // The store's client closes with the application.
      }
      if (events.problem() == null) {
        failingSinceNanos = host.nanoTime();
      }
      events.failed(e);
      delay = AFTER_FAILURE;
    }
    onChange.run();
    Grants grants = stepping.grants();
    long now = now(stepping);
    events.drifting(grants.firstTickFrom(grants.follow(now)) - now);
    return delay;
  }

  private long renew(Holder stepping) {
    Holder.Outcome outcome = stepping.renew(wantedSlots.getAsInt());
    int empty = outcome == Holder.Outcome.AGAIN ? emptySteps + 1 : 0;
    emptySteps = empty;
    if (outcome == Holder.Outcome.FULL) {
      throw stepping.neighbours().full();
    }
    if (empty > MAX_EMPTY_STEPS) {
      throw new IllegalStateException(store.name() + " grants no tick; was its clock set back?");
    }
    if (empty > 0) {
      return AFTER_EMPTY_STEP;
    }
    events.renewed(now(stepping));
    return delayWhenHeld(stepping);
  }

  private long delayWhenHeld(Holder stepping) {
    boolean full = stepping.grants().ticksAfter(now(stepping)) > Grants.RESERVE_TICKS + 1_500;
    return full ? INTERVAL : WHILE_RESERVE_IS_SHORT;
  }

  private long now(Holder stepping) {
    return stepping.link().clock().tickAt(host.nanoTime());
  }
}
