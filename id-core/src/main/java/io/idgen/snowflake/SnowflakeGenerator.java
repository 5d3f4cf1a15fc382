package io.idgen.snowflake;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.idgen.IdFormat;
import io.idgen.IdGenerator;
import io.idgen.IdSetupException;
import io.idgen.IdUnavailableException;
import io.idgen.lease.Lease;
import io.idgen.lease.LeaseSettings;
import io.idgen.lease.LeaseStatus;
import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolMember;
import io.idgen.support.Block;
import io.idgen.support.Checks;
import io.idgen.support.Failures;
import io.idgen.support.Host;
import io.idgen.support.Restartable;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Snowflake IDs whose slot and timestamp were both granted by a store.
 *
 * <p>Every ID is drawn from one {@link Block}, which only ever holds granted numbers. So a stale
 * read of the clock or of {@code skipClock} can make a timestamp late, but never an ID repeat. The
 * block's lock guards the {@link Position}; no thread waits for the clock or a store while it holds
 * a lock.
 */
public final class SnowflakeGenerator implements IdGenerator, Restartable {

  private static final Logger log = LoggerFactory.getLogger(SnowflakeGenerator.class);

  private static final long MAX_WAIT = MILLISECONDS.toNanos(2_000);
  private static final long POLL = MILLISECONDS.toNanos(2);
  private static final long SKIP_CLOCK_FOR = MILLISECONDS.toNanos(4);

  private final Block block = new Block();

  /**
   * Callers that find the block empty sleep here rather than spin, and leave the cursor to the
   * rest.
   */
  private final ReentrantLock refills = new ReentrantLock();

  private final SnowflakeLayout layout;
  private final LeaseSettings settings;
  private final IdFormat format;
  private final long shardMask;
  private final long maxLag;
  private final Host host;
  private final Lease lease;
  private final Position position;

  /** Set while blocks are used up faster than the clock ticks, and cleared by a one-shot timer. */
  private volatile boolean skipClock;

  /**
   * Makes a generator that issues once it is {@linkplain #start started}.
   *
   * @throws IdSetupException if a setting is wrong
   */
  public SnowflakeGenerator(SnowflakeSettings settings, LeaseStore store, Host host) {
    this.settings = settings.lease();
    this.host = host;
    layout = settings.layout();
    format = settings.textFormat();
    shardMask = settings.shardMask();
    maxLag = settings.lagLimit();
    Demand demand = new Demand(settings.slotLimit(), host.nanoTime());
    lease =
        new Lease(
            this.settings,
            store,
            host,
            () -> block.read(() -> demand.wantedSlots(host.nanoTime())),
            this::setCourse);
    position = new Position(layout, maxLag, block, lease, demand, host);
  }

  @Override
  public long nextId() {
    long id = skipClock ? Block.NONE : catchUpAndTake();
    while (id == Block.NONE && (id = block.next()) == Block.NONE) {
      refill(host.nanoTime());
    }
    return id;
  }

  /**
   * Returns a new ID in the shard of a key: with {@code shard-bits} k, {@code id % 2^k} equals the
   * key's low k bits. It is ordered like any other ID of this generator, and uses up 2^k of them.
   *
   * @throws IllegalStateException if {@code shard-bits} is not set
   * @throws IdUnavailableException if none could be had within a bounded wait
   */
  public long nextId(long shardKey) {
    if (shardMask == 0) {
      throw new IllegalStateException(
          "To give IDs a shard key, set " + settings.propertyPrefix() + ".shard-bits to 1 or more");
    }
    if (!skipClock) {
      catchUp();
    }
    long id;
    while ((id = block.nextCongruent(shardKey, shardMask)) == Block.NONE) {
      refill(host.nanoTime());
    }
    return id;
  }

  @Override
  public long[] nextIds(int count) {
    long[] ids = Checks.newBatch(count);
    if (count > 0 && !skipClock) {
      catchUp();
    }
    int filled = 0;
    while ((filled = block.drainTo(ids, filled)) < count) {
      refill(host.nanoTime());
    }
    return ids;
  }

  @Override
  public IdFormat format() {
    return format;
  }

  /** Returns the layout, which decodes this generator's IDs. */
  public SnowflakeLayout layout() {
    return layout;
  }

  /** Returns the store's clock, which all processes share and no step of a host's clock moves. */
  public InstantSource storeClock() {
    return () -> Instant.ofEpochMilli(lease.clock().tickAt(host.nanoTime()));
  }

  /** Returns how the generator is doing, without a call to the store. */
  public SnowflakeStatus status() {
    LeaseStatus ofLease = lease.status();
    return block.read(() -> position.status(ofLease, host.nanoTime()));
  }

  /**
   * Asks the store for the live holders of this generator's pool.
   *
   * @throws RuntimeException if the store does not answer
   */
  public List<PoolMember> members() {
    return lease.members();
  }

  @Override
  public void start() {
    if (lease.isRunning()) {
      return;
    }
    // Checked before joining as well, so that a hopeless layout never enters the pool's terms.
    SnowflakeSettings.requireUsableAt(host.wallMillis(), layout, settings.propertyPrefix());
    lease.start();
    try {
      SnowflakeSettings.requireUsableAt(storeClock().millis(), layout, settings.propertyPrefix());
    } catch (IdSetupException e) {
      lease.forget();
      throw e;
    }
    int slot = lease.status().slots().stream().findFirst().orElse(-1);
    log.info(
        "Pool '{}': leased slot {} (datacenter {}, worker {}); layout {} runs out in {}",
        settings.pool(),
        slot,
        layout.datacenterOf(slot),
        layout.workerOf(slot),
        layout,
        layout.end().atOffset(ZoneOffset.UTC).getYear());
  }

  @Override
  public void stop() {
    lease.stop();
  }

  @Override
  public void forget() {
    // In this order: whoever still sees the old grants holds the block, so the seal comes later.
    lease.forget();
    block.seal();
  }

  private void setCourse() {
    long nanoTime = host.nanoTime();
    block.locked(() -> position.setCourse(nanoTime));
  }

  private void catchUp() {
    long nanoTime = host.nanoTime();
    if (!position.isCurrent(nanoTime)) {
      refill(nanoTime);
    }
  }

  /**
   * As {@link #catchUp}, but returns an ID if that brings one along, and else {@link Block#NONE}.
   */
  private long catchUpAndTake() {
    // Read before the clock, so that the position is on its way into the cache meanwhile.
    long currentUntil = position.currentUntilNanos();
    long nanoTime = host.nanoTime();
    if (nanoTime - currentUntil < 0) {
      return Block.NONE;
    }
    long id = block.locked(Position::followCourse, position, nanoTime);
    if (id == Block.NONE) {
      refill(nanoTime);
    }
    return id;
  }

  /** Returns once the block has held a usable number, which another thread may take first. */
  private void refill(long startNanos) {
    long starvedFor = 0;
    for (long nanoTime = startNanos; ; ) {
      long result = settle(nanoTime);
      if (result == Position.BUSY) {
        skipClockForAWhile();
      }
      if (result == Position.READY || result == Position.BUSY) {
        return;
      }
      if (result == Position.WIDEN) {
        lease.hurry();
        continue;
      }
      if (result == Position.RUN_OUT) {
        throw new IdUnavailableException("The layout " + layout + " ran out at " + layout.end());
      }
      if (result == Position.STARVED) {
        if (!lease.isRunning() || Math.max(starvedFor, lease.nanosFailing()) >= MAX_WAIT) {
          throw starved(lease.problem());
        }
        lease.hurry();
      }
      host.park(result == Position.STARVED ? POLL : result);
      long woken = host.nanoTime();
      starvedFor = result == Position.STARVED ? starvedFor + woken - nanoTime : 0;
      nanoTime = woken;
    }
  }

  private long settle(long nanoTime) {
    refills.lock();
    try {
      // Locking a block that another caller has refilled would send its drawers here in turn.
      if (position.isCurrent(nanoTime) && block.hasNext()) {
        return Position.READY;
      }
      return block.locked(Position::settle, position, nanoTime);
    } finally {
      refills.unlock();
    }
  }

  /** A timer can be late, so a generator that promises a lag limit always reads the clock. */
  private void skipClockForAWhile() {
    if (!skipClock && maxLag == Position.ANY_LAG) {
      skipClock = true;
      if (!host.schedule(SKIP_CLOCK_FOR, () -> skipClock = false)) {
        skipClock = false;
      }
    }
  }

  private IdUnavailableException starved(@Nullable RuntimeException problem) {
    String what =
        maxLag == Position.ANY_LAG
            ? "the reserve is used up"
            : "no granted tick is left within %s.max-lag of %s ms"
                .formatted(settings.propertyPrefix(), maxLag);
    String why =
        !lease.isRunning()
            ? "the generator is stopped"
            : problem == null ? "the store has granted no more" : Failures.describe(problem);
    return new IdUnavailableException(
        "No ID is available in pool '%s': %s, and %s".formatted(settings.pool(), what, why),
        problem);
  }
}
