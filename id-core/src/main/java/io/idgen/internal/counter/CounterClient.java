package io.idgen.internal.counter;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.idgen.IdUnavailableException;
import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.counter.SequenceStore;
import io.idgen.internal.support.Clock;
import io.idgen.internal.support.Job;
import io.idgen.internal.support.Platform;
import io.idgen.internal.support.Startup;
import io.idgen.internal.support.StoreHealth;
import io.idgen.internal.support.Wait;
import io.idgen.support.StoreKey;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One generator's calls to its two stores: their deadlines, the stores' health, and the background
 * check that looks for a store that is down.
 *
 * <p>The durable store is never called on an application's thread, whose transaction may roll back
 * and whose thread-locals may route to another database.
 */
final class CounterClient {

  private static final Logger log = LoggerFactory.getLogger(Counter.class);

  /** With one more call of {@code SHORTEST_CALL}, a caller's wait stays under 3 s. */
  private static final long CALLER_WAIT = MILLISECONDS.toNanos(2_800);

  private static final long SHORTEST_CALL = MILLISECONDS.toNanos(100);
  private static final long BACKGROUND_WAIT = SECONDS.toNanos(5);

  /** The longest that a call to the fast store takes, by its contract. */
  private static final long FAST_CALL = MILLISECONDS.toNanos(2_500);

  /** How long a claim may hold up numbers that the durable store has already recorded. */
  static final long CLAIM_WAIT = MILLISECONDS.toNanos(500);

  /**
   * A store that has failed for this long is down: callers no longer try it, and the check does.
   */
  private static final long DOWN_AFTER = SECONDS.toNanos(2);

  private static final long CHECK_INTERVAL = SECONDS.toNanos(5);
  private static final long FIRST_RETRY = MILLISECONDS.toNanos(50);
  private static final long LONGEST_RETRY = SECONDS.toNanos(1);
  private static final CounterRange NOTHING = new CounterRange(0, 0);
  private static final SequenceStore.Claim UNASKED = new SequenceStore.Claim(true, 0);

  private final StoreKey name;
  private final CounterStores stores;
  private final Platform platform;
  private final StoreHealth durable;
  private final StoreHealth fast;
  private final Losses durableLosses;
  private final Losses fastLosses;
  private final Job checkJob;

  private final AtomicLong fetches = new AtomicLong();

  /** The generator's own part of the check. It is null while the generator is not running. */
  private volatile @Nullable Runnable check;

  private volatile SequenceStore.@Nullable Client identity;

  /** The check asks for this counter: in a Cluster, only its node may be down. */
  private volatile StoreKey lastFailed;

  private volatile boolean starting;
  private volatile boolean countsInFastStore;

  CounterClient(StoreKey name, CounterStores stores, Platform platform) {
    this.name = name;
    this.stores = stores;
    this.platform = platform;
    String subject = "Counter '" + name + "'";
    durable = new StoreHealth(clock(), subject, "the counter store fails");
    fast = new StoreHealth(clock(), subject, "Redis fails");
    durableLosses = new Losses(name, clock());
    fastLosses = new Losses(name, clock());
    lastFailed = name;
    countsInFastStore = stores.fast() != null;
    checkJob = platform.newCheck(this::runCheck);
  }

  /**
   * Makes the first contact with the stores, where a lasting failure stops the start. From then on
   * it runs {@code regularCheck} every few seconds.
   */
  void start(Runnable firstContact, Runnable regularCheck) {
    starting = true;
    try {
      Startup.retry(
          clock(),
          "Counter '" + name + "' cannot reach its store",
          "counter-store",
          () -> {
            firstContact.run();
            return true;
          });
    } finally {
      starting = false;
    }
    check = regularCheck;
    checkJob.runAfter(untilNextCheck());
  }

  void stop() {
    check = null;
  }

  Clock clock() {
    return platform.clock();
  }

  /** Learns the random number that names the durable store. Part of the first contact. */
  void identify() {
    long proposal = platform.random().nextLong(1, WriteOnce.ABOVE_ANY_PROPOSAL);
    long store = WriteOnce.agree(this, new StoreKey(name.namespace(), "@@store"), proposal);
    identity = new SequenceStore.Client(platform.newToken(), Long.toString(store));
  }

  /** Returns the names by which the fast store knows this client. */
  SequenceStore.Client identity() {
    return Objects.requireNonNull(identity, "The generator has not been started");
  }

  StoreHealth durableHealth() {
    return durable;
  }

  StoreHealth fastHealth() {
    return fast;
  }

  /** A read that succeeds must not end an outage, which may be one of writes alone. */
  boolean mayReadDurable() {
    return starting || durable.cause() == null;
  }

  boolean storesAnswer() {
    return durable.cause() == null && fast.cause() == null;
  }

  Losses durableLosses() {
    return durableLosses;
  }

  Losses fastLosses() {
    return fastLosses;
  }

  long lossCount() {
    return durableLosses.count() + fastLosses.count();
  }

  Wait callerWait() {
    return new Wait(clock(), CALLER_WAIT);
  }

  Wait backgroundWait() {
    return new Wait(clock(), BACKGROUND_WAIT);
  }

  /** Throws at once if the store is down. */
  void requireUp(StoreHealth store) {
    if (store.nanosFailing() >= DOWN_AFTER) {
      throw unavailable(store);
    }
  }

  /** Pauses before a caller's next attempt, or throws if the time is up or the store is down. */
  void pauseFor(StoreHealth store, Wait wait) {
    requireUp(store);
    if (!wait.pauseFor(store)) {
      throw unavailable(store);
    }
  }

  /** Repeats a caller's work on the durable store. A second try can leave a gap, but no more. */
  <T> T retrying(Wait wait, Supplier<T> work) {
    requireUp(durable);
    while (true) {
      try {
        return work.get();
      } catch (RuntimeException e) {
        pauseFor(durable, wait);
      }
    }
  }

  <T> T callDurable(Wait wait, Function<CounterStore, T> call) {
    return watched(durable, () -> platform.call(timeout(wait), () -> call.apply(stores.durable())));
  }

  CounterRange advance(StoreKey counter, long floor, long count, Wait wait) {
    return callDurable(wait, store -> store.advance(counter, floor, count));
  }

  /** Notes that a range of numbers was fetched. */
  void fetched() {
    fetches.incrementAndGet();
  }

  /** Calls the fast store: on this thread while the store's own deadline is the nearer one. */
  <T> T callFast(StoreKey counter, Wait wait, Function<SequenceStore, T> call) {
    SequenceStore store = Objects.requireNonNull(stores.fast());
    Supplier<T> task = () -> call.apply(store);
    try {
      return watched(
          fast,
          wait.nanosLeft() >= FAST_CALL ? task : () -> platform.callBrief(timeout(wait), task));
    } catch (RuntimeException e) {
      lastFailed = counter;
      throw e;
    }
  }

  /** Returns the counter's mark in the fast store, or 0 if there is none that answers. */
  long mark(StoreKey counter) {
    return claim(counter, NOTHING).mark();
  }

  /** Raises the counter's mark, if there is a fast store that answers. */
  void raiseMark(StoreKey counter, long value) {
    claim(counter, new CounterRange(value, value));
  }

  /**
   * Claims a range in the fast store. If there is none that answers, the claim counts as granted
   * with a mark of 0, and the check marks afterwards what was missed. So a claim always gets its
   * full time. It is tried twice, because a connection may be stale, and with patience at the
   * start, when a client is cold.
   */
  SequenceStore.Claim claim(StoreKey counter, CounterRange range) {
    if (stores.fast() == null || fast.cause() != null) {
      return UNASKED;
    }
    Wait limit = starting ? backgroundWait() : new Wait(clock(), CLAIM_WAIT);
    for (int attempt = 0; attempt == 0 || (attempt == 1 && limit.nanosLeft() > 0); attempt++) {
      try {
        return callFast(counter, limit, store -> store.claim(counter, range));
      } catch (RuntimeException e) {
        log.debug("Counter '{}': Redis did not answer a claim", name, e);
      }
    }
    return UNASKED;
  }

  /**
   * Claims a range of a counter that callers do not need, and returns the mark before, or 0. A
   * failure is thrown but not noted as an outage: in a Cluster, only this counter's node may be
   * down.
   */
  long claimUnwatched(StoreKey counter, CounterRange range) {
    SequenceStore store = stores.fast();
    return store == null || fast.cause() != null ? 0 : store.claim(counter, range).mark();
  }

  boolean countsInFastStore() {
    return countsInFastStore;
  }

  void stopCountingInFastStore() {
    if (countsInFastStore) {
      countsInFastStore = false;
      log.info(
          "Counter '{}': this Redis cannot tell when it has lost data, so each number comes from"
              + " the counter store.",
          name);
    }
  }

  /**
   * Returns a job that repeats a fetch until it succeeds, with pauses that grow with the outage.
   */
  Job newFetchJob(Runnable fetch) {
    return platform.newJob(() -> {
      try {
        fetch.run();
        return Job.NEVER;
      } catch (RuntimeException e) {
        return retryDelay(durable);
      }
    });
  }

  CounterStatus status(String type, boolean available, long issued, long reserve) {
    String problem = durable.problem();
    return new CounterStatus(
        type,
        available,
        issued,
        reserve,
        fetches.get(),
        durable.failures() + fast.failures(),
        lossCount(),
        problem != null ? problem : fast.problem());
  }

  IdUnavailableException unavailable(StoreHealth failing) {
    String why = Objects.requireNonNullElse(failing.problem(), "no range arrived in time");
    return new IdUnavailableException(
        "Counter '%s' has no number to give: %s".formatted(name, why), failing.cause());
  }

  IdUnavailableException exhausted() {
    return new IdUnavailableException(
        "Counter '%s' has reached its limit of %s".formatted(name, Long.MAX_VALUE));
  }

  private static Duration timeout(Wait wait) {
    return Duration.ofNanos(Math.max(SHORTEST_CALL, wait.nanosLeft()));
  }

  private <T> T watched(StoreHealth store, Supplier<T> call) {
    try {
      return store.watch(call);
    } catch (RuntimeException | Error e) {
      if (check != null) {
        checkJob.runAfter(retryDelay(store));
      }
      throw e;
    }
  }

  private long runCheck() {
    Runnable regularCheck = check;
    if (regularCheck == null) {
      return Job.NEVER;
    }
    if (fast.cause() != null) {
      StoreKey probed = lastFailed;
      quietly(() -> callFast(probed, backgroundWait(), store -> store.claim(probed, NOTHING)));
    }
    if (durable.cause() != null) {
      // Only a write shows that the outage is over: a read-only database answers reads.
      quietly(() -> advance(new StoreKey(name.namespace(), "@@probe"), 0, 1, backgroundWait()));
    }
    quietly(regularCheck);
    return untilNextCheck();
  }

  private long untilNextCheck() {
    return Math.min(
        fast.cause() != null ? retryDelay(fast) : CHECK_INTERVAL,
        durable.cause() != null ? retryDelay(durable) : CHECK_INTERVAL);
  }

  private static long retryDelay(StoreHealth store) {
    return Math.min(LONGEST_RETRY, Math.max(FIRST_RETRY, store.nanosFailing()));
  }

  /** Runs background work whose failure the stores' health has already noted. */
  void quietly(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException e) {
      log.debug("Counter '{}': a background call failed", name, e);
    }
  }
}
