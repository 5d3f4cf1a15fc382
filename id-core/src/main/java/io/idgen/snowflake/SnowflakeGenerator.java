package io.idgen.snowflake;

import static io.idgen.support.Block.NONE;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.idgen.IdFormat;
import io.idgen.IdGenerator;
import io.idgen.IdSetupException;
import io.idgen.IdUnavailableException;
import io.idgen.lease.Lease;
import io.idgen.lease.LeaseSettings;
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
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Snowflake IDs whose slot and timestamp were both granted by a store.
 *
 * <p>An ID is drawn from the {@link Course} while that has room in the clock's tick, and else from
 * a {@link Block}. Both only ever hold granted numbers, and the {@link Relay} lets one issue at a
 * time. So a stale read of the clock or of {@code skipClock} can make a timestamp late, but never
 * an ID repeat. The lock guards the relay and the {@link Position}; no thread waits for the clock
 * or a store while it holds the lock.
 */
public final class SnowflakeGenerator extends Course implements IdGenerator, Restartable {

  private static final Logger log = LoggerFactory.getLogger(SnowflakeGenerator.class);

  private static final long MAX_WAIT = MILLISECONDS.toNanos(2_000);
  private static final long POLL = MILLISECONDS.toNanos(2);
  private static final long SKIP_CLOCK_FOR = MILLISECONDS.toNanos(4);

  private final Block block = new Block();
  private final ReentrantLock lock = new ReentrantLock();
  private final SnowflakeLayout layout;
  private final LeaseSettings settings;
  private final IdFormat format;
  private final long shardMask;
  private final long maxLag;
  private final Relay relay;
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
    super(settings.layout(), host);
    this.settings = settings.lease();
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
            () -> read(() -> demand.wantedSlots(host.nanoTime())),
            this::setCourse);
    relay = new Relay(this, block, layout);
    position = new Position(layout, maxLag, relay, lease, demand, host);
  }

  @Override
  public long nextId() {
    long id = drawOrCatchUp(1, 1);
    while (id == NONE && (id = block.next()) == NONE) {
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
    long first = drawOrCatchUp((int) shardMask + 1, 1);
    if (first != NONE) {
      return Block.congruent(first, shardKey, shardMask);
    }
    long id;
    while ((id = block.nextCongruent(shardKey, shardMask)) == NONE) {
      refill(host.nanoTime());
    }
    return id;
  }

  @Override
  public long[] nextIds(int count) {
    long[] ids = Checks.newBatch(count);
    long first = count == 0 ? NONE : drawOrCatchUp(count, count);
    if (first != NONE) {
      Block.fill(ids, 0, count, first);
      return ids;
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
    return read(() -> position.status(host.nanoTime()));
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
    // In this order: whoever still sees the old grants holds the lock, so the seal comes later.
    lease.forget();
    locked(relay::seal);
  }

  private void setCourse() {
    long nanoTime = host.nanoTime();
    locked(() -> position.setCourse(nanoTime));
  }

  /** As {@link #draw}; failing that, brings the block up to the clock unless it is skipped. */
  private long drawOrCatchUp(int width, int ids) {
    long first = draw(width, ids);
    return first != NONE || skipClock ? first : catchUp(width, ids);
  }

  private long catchUp(int width, int ids) {
    long nanoTime = host.nanoTime();
    if (position.isCurrent(nanoTime)) {
      return NONE;
    }
    long first = joinCourse(nanoTime) ? draw(width, ids) : NONE;
    if (first == NONE) {
      refill(nanoTime);
    }
    return first;
  }

  private boolean joinCourse(long nanoTime) {
    lock();
    try {
      return relay.toCourse(nanoTime);
    } finally {
      lock.unlock();
    }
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
    lock();
    try {
      return position.settle(nanoTime);
    } finally {
      lock.unlock();
    }
  }

  /** For rare calls, since it allocates. */
  private <T> T read(Supplier<T> reader) {
    lock();
    try {
      return reader.get();
    } finally {
      lock.unlock();
    }
  }

  private void locked(Runnable work) {
    lock();
    try {
      work.run();
    } finally {
      lock.unlock();
    }
  }

  private void lock() {
    host.requireStack();
    lock.lock();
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
