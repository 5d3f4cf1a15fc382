package io.idgen.internal.snowflake;

import static io.idgen.internal.lease.Grants.NO_SLOT;
import static io.idgen.internal.lease.Grants.NO_TICK;
import static io.idgen.internal.lease.StoreClock.NANOS_PER_TICK;
import static io.idgen.internal.support.Run.NONE;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.idgen.IdFormat;
import io.idgen.IdSetupException;
import io.idgen.IdUnavailableException;
import io.idgen.internal.lease.Grants;
import io.idgen.internal.lease.Lease;
import io.idgen.internal.lease.StoreClock;
import io.idgen.internal.support.Checks;
import io.idgen.internal.support.Clock;
import io.idgen.internal.support.CurrentRun;
import io.idgen.internal.support.Failures;
import io.idgen.internal.support.Job;
import io.idgen.internal.support.Platform;
import io.idgen.internal.support.Pollable;
import io.idgen.internal.support.Restartable;
import io.idgen.internal.support.Run;
import io.idgen.internal.support.Wait;
import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolMember;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.snowflake.SnowflakeLayout;
import io.idgen.snowflake.SnowflakeStatus;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Snowflake IDs whose slot and timestamp were both granted by a store.
 *
 * <p>A call draws from the {@link CurrentRun}, which holds the sequence numbers of one tick on one
 * slot. When that is spent or stale, the caller replaces it with a run on a greater (tick, slot)
 * from the lease's {@link Grants}. Grants never overlap between processes, and runs never overlap
 * within one. The clock only decides <em>which</em> granted tick comes next, so an outdated reading
 * can make a timestamp late, but never an ID repeat.
 */
public final class LeasedSnowflake extends SnowflakeGenerator implements Pollable, Restartable {

  private static final Logger log = LoggerFactory.getLogger(SnowflakeGenerator.class);

  private static final long MAX_WAIT = MILLISECONDS.toNanos(2_000);

  /** Callers who find no tick have the lease renewed this often. */
  private static final long RENEW_WHEN_DRY = MILLISECONDS.toNanos(20);

  private static final long SKIP_CLOCK_FOR = MILLISECONDS.toNanos(4);

  /** A burst may take timestamps this far ahead. From there on they advance at half speed. */
  private static final long BURST_TICKS = 10;

  /**
   * While timestamps lead or lag, a run stays in use. It is checked again after this many ticks.
   */
  private static final long RECHECK_TICKS = 20;

  private static final int LONGEST_RANDOM_SKIP = 64;

  private final CurrentRun current = new CurrentRun();
  private final SnowflakeConfig config;
  private final SnowflakeLayout layout;
  private final Platform platform;
  private final Clock clock;
  private final SlotDemand demand;
  private final Lease lease;

  /**
   * A timer that does nothing. It is set when callers spend a run before the clock has ended it,
   * and while it is pending they do not read the clock. Unlike a flag, it cannot be left set.
   */
  private final Job skipClock;

  /** When demand last moved the timestamp on to another tick. */
  private volatile long tickEnteredNanos;

  /** Makes a generator that issues once it is {@linkplain #start started}. */
  public LeasedSnowflake(SnowflakeConfig config, LeaseStore store, Platform platform) {
    this.config = config;
    this.platform = platform;
    layout = config.layout();
    clock = platform.clock();
    long nanoTime = clock.nanoTime();
    demand = new SlotDemand(config.maxSlots(), nanoTime);
    lease =
        new Lease(
            config.lease(),
            store,
            platform,
            () -> demand.wantedSlots(clock.nanoTime()),
            () -> layout().tickOf(current.get().last()));
    skipClock = platform.newTimer(() -> Job.NEVER);
    tickEnteredNanos = nanoTime - 2 * NANOS_PER_TICK;
  }

  @Override
  public long nextId() {
    Run run = freshRun(true);
    long id;
    while ((id = run.next()) == NONE) {
      run = advance(run, clock.nanoTime(), true);
    }
    return id;
  }

  @Override
  public long nextId(long shardKey) {
    int shards = config.shards();
    if (shards == 1) {
      throw new IllegalStateException(
          "To give IDs a shard key, set " + config.properties() + ".shard-bits to 1 or more");
    }
    for (Run run = freshRun(true); ; run = advance(run, clock.nanoTime(), true)) {
      // Of this many consecutive numbers, exactly one ends in the key's bits.
      long first = run.take(shards);
      if (first != NONE) {
        long id = first + ((shardKey - first) & (shards - 1));
        long taken = Math.min(shards, run.last() - first + 1);
        boolean inRun = id - first < taken;
        current.wasted(inRun ? taken - 1 : taken);
        if (inRun) {
          return id;
        }
      }
    }
  }

  @Override
  public long[] nextIds(int count) {
    long[] ids = Checks.newBatch(count);
    if (count > 0) {
      Run run = freshRun(true);
      for (int filled = 0; (filled = run.drainTo(ids, filled)) < count; ) {
        run = advance(run, clock.nanoTime(), true);
      }
    }
    return ids;
  }

  @Override
  public long poll() {
    return freshRun(false).next();
  }

  private Run freshRun(boolean mayWait) {
    Run run = current.get();
    if (skipClock.isPending()) {
      return run;
    }
    long nanoTime = clock.nanoTime();
    return run.isFreshAt(nanoTime) ? run : advance(run, nanoTime, mayWait);
  }

  /**
   * Returns the run to draw from in place of one that was found stale or spent. Other threads may
   * spend that one first.
   *
   * <p>The grants are read after the run that is to be replaced. So if {@link #forget} drops them
   * in between, the replacement fails.
   *
   * @param mayWait false to return an empty run where it might have to wait
   */
  private Run advance(Run run, long startNanos, boolean mayWait) {
    long tick = layout.tickOf(run.last());
    Wait wait = null;
    for (long nanoTime = startNanos; current.get() == run; nanoTime = clock.nanoTime()) {
      Grants grants = lease.grants();
      StoreClock storeClock = lease.clock();
      long now = storeClock.tickAt(nanoTime);
      long earliest = earliestTick(grants, now);
      boolean stale = tick < earliest || run.last() == NONE;
      boolean skipped = !stale && skipAtRandomIfLeading(run, tick - now);
      if (!stale && run.remaining() > 0) {
        run.setFreshUntil(storeClock.startOf(recheckAt(tick, now)));
        return run;
      }

      int slot = stale ? NO_SLOT : nextSlot(run, grants);
      long next = slot != NO_SLOT ? tick : grants.firstTickFrom(Math.max(earliest, tick + 1));
      // Callers have spent a tick on all its slots, and may have to wait for the next one.
      boolean paced = !stale && slot == NO_SLOT;
      if (!mayWait && (next == NO_TICK || paced)) {
        return Run.emptyAfter(run.last());
      } else if (next == NO_TICK) {
        wait = wait != null ? wait : new Wait(clock, MAX_WAIT);
        awaitGrant(wait);
      } else if (next > layout.lastTick()) {
        throw new IdUnavailableException("The layout " + layout + " ran out at " + layout.end());
      } else if (!paced || mayEnter(next, storeClock, nanoTime)) {
        long first = layout.firstId(next, slot != NO_SLOT ? slot : grants.slotAfter(NO_SLOT, next));
        return install(run, first, stale || skipped, storeClock.startOf(recheckAt(next, now)));
      }
    }
    return current.get();
  }

  /**
   * Returns the oldest tick that may be issued: the clock's, or an older one to spare the reserve,
   * but none older than max-lag.
   */
  private long earliestTick(Grants grants, long now) {
    return Math.max(grants.clockShortOfReserve(now), now - config.maxLagMillis());
  }

  /** Returns the next slot on which a run's tick is granted, or {@code NO_SLOT}. */
  private int nextSlot(Run run, Grants grants) {
    return grants.slotAfter(layout.slotOf(run.last()), layout.tickOf(run.last()));
  }

  /** Returns the tick of the clock at which a run on this tick is to be checked again. */
  private long recheckAt(long tick, long now) {
    long latest = now + (config.limitsLag() ? 1 : RECHECK_TICKS);
    return tick < now ? latest : Math.min(tick + 1, latest);
  }

  /**
   * Ahead of the clock the tick stands still, and IDs would be consecutive: two tables that are
   * written in turn would get only even and only odd keys. A random skip now and then prevents
   * that.
   */
  private boolean skipAtRandomIfLeading(Run run, long lead) {
    if (lead <= BURST_TICKS || run.remaining() == 0) {
      return false;
    }
    int longest = Math.min(LONGEST_RANDOM_SKIP, layout.idsPerTick());
    current.skip(run, platform.random().nextInt(longest));
    return true;
  }

  /** Returns whether demand may move on to a tick now. If not, it first waits until it may. */
  private boolean mayEnter(long tick, StoreClock storeClock, long nanoTime) {
    long untilWithinBurst = storeClock.startOf(tick - BURST_TICKS) - nanoTime;
    long untilHalfSpeed = tickEnteredNanos + 2 * NANOS_PER_TICK - nanoTime;
    long delay = Math.min(untilWithinBurst, untilHalfSpeed);
    if (delay <= 0) {
      tickEnteredNanos = nanoTime;
      return true;
    }
    if (demand.waitingFor(tick)) {
      lease.renewWithin(0);
    }
    clock.park(delay);
    return false;
  }

  /**
   * A run starts at random, which keeps {@code id % n} even, unless demand spent the one before.
   */
  private Run install(Run replaced, long first, boolean atRandom, long freshUntilNanos) {
    int size = layout.idsPerTick();
    int skipped = atRandom ? platform.random().nextInt(size) : 0;
    Run run = new Run(first + skipped, first + size - 1, !atRandom);
    run.setFreshUntil(freshUntilNanos);
    if (current.replace(replaced, run) && !atRandom) {
      demand.runSpent();
      // A timer can be late, so a generator that promises a lag limit always reads the clock.
      if (!skipClock.isPending() && !config.limitsLag()) {
        skipClock.runAfter(SKIP_CLOCK_FOR);
      }
    }
    return current.get();
  }

  /** Pauses for the lease to bring a tick, or throws if there is no hope of one soon. */
  private void awaitGrant(Wait wait) {
    lease.renewWithin(RENEW_WHEN_DRY);
    if (lease.isRunning() && wait.pauseFor(lease.health())) {
      return;
    }
    Throwable problem = lease.health().cause();
    String what =
        config.limitsLag()
            ? "no granted tick is left within %s.max-lag of %s ms"
                .formatted(config.properties(), config.maxLagMillis())
            : "the reserve is used up";
    String why = problem == null ? "the store has granted no more" : Failures.describe(problem);
    throw new IdUnavailableException(
        "No ID is available in pool '%s': %s, and %s"
            .formatted(
                config.lease().pool(), what, lease.isRunning() ? why : "the generator is stopped"),
        problem);
  }

  @Override
  public IdFormat format() {
    return config.format();
  }

  @Override
  public SnowflakeLayout layout() {
    return layout;
  }

  @Override
  public InstantSource storeClock() {
    return () -> Instant.ofEpochMilli(lease.clock().tickAt(clock.nanoTime()));
  }

  @Override
  public SnowflakeStatus status() {
    long now = storeClock().millis();
    Run run = current.get();
    Grants grants = lease.grants();
    long tick = layout.tickOf(run.last());
    long earliest = earliestTick(grants, now);
    boolean stays = tick >= earliest && (run.remaining() > 0 || nextSlot(run, grants) != NO_SLOT);
    long next = stays ? tick : grants.firstTickFrom(Math.max(earliest, tick + 1));
    if (next > layout.lastTick()) {
      long lag = now - Math.max(tick, grants.clockShortOfReserve(now));
      return new SnowflakeStatus(false, current.issued(), 0, lag, lease.status());
    }
    long reserve = grants.ticksAfter(next) * layout.idsPerTick() + (stays ? run.remaining() : 1);
    return new SnowflakeStatus(true, current.issued(), reserve, now - next, lease.status());
  }

  @Override
  public List<PoolMember> members() {
    return lease.members();
  }

  @Override
  public void start() {
    if (lease.isRunning()) {
      return;
    }
    // This is checked before joining as well, so that a hopeless layout never enters the pool.
    config.requireUsableAt(clock.wallMillis());
    lease.start();
    try {
      config.requireUsableAt(storeClock().millis());
    } catch (IdSetupException e) {
      lease.forget();
      throw e;
    }
    int slot = lease.status().slots().stream().findFirst().orElse(NO_SLOT);
    log.info(
        "Pool '{}': leased slot {} (datacenter {}, worker {}); layout {} runs out in {}",
        config.lease().pool(),
        slot,
        layout.datacenterOf(slot),
        layout.workerOf(slot),
        layout,
        layout.end().atOffset(ZoneOffset.UTC).getYear());
    if (layout.end().isBefore(storeClock().instant().plus(Duration.ofDays(365)))) {
      log.warn(
          "Pool '{}': the layout {} has under a year left. From {}, every call will throw.",
          config.lease().pool(),
          layout,
          layout.end());
    }
  }

  @Override
  public void stop() {
    lease.stop();
  }

  @Override
  public void forget() {
    // The grants go first, so that no caller can make another run from them afterwards.
    lease.forget();
    current.discard();
  }
}
