package io.idgen.counter;

import io.idgen.support.Host;
import io.idgen.support.StoreKey;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A count in a {@link SequenceStore}, inside ranges from the durable store.
 *
 * <p>A range is always fetched after the generation that it is installed into was read. That order
 * is what keeps numbers from going down when the fast store loses its data.
 */
final class RangedCount implements Count {

  private static final Logger log = LoggerFactory.getLogger(Counter.class);

  private final StoreKey key;
  private final SequenceStore store;
  private final RangeSource source;
  private final Stride stride;
  private final Step step;
  private final Host host;
  private final StoreHealth health;
  private final String client;
  private final AtomicLong dataLosses = new AtomicLong();
  private @Nullable String generation;
  private long taken;
  private volatile long left;
  private volatile boolean fetching;
  private volatile boolean exhausted;

  RangedCount(
      StoreKey key, SequenceStore store, RangeSource source, Stride stride, Step step, Host host) {
    this.key = key;
    this.store = store;
    this.source = source;
    this.stride = stride;
    this.step = step;
    this.host = host;
    health = new StoreHealth(key, "Redis", host);
    client = host.newToken();
  }

  @Override
  public long take(long floor, long width) {
    Wait wait = new Wait(key, host);
    while (true) {

      boolean wasExhausted = exhausted;
      Tally tally;
      try {
        // A client whose own fetch is stuck must leave the turn to others.
        tally = ask(floor, width, !fetching && !wasExhausted);
      } catch (RuntimeException e) {
        wait.pauseFor(health); // A second try can leave a gap, but repeats nothing.
        continue;
      }
      if (tally.fetch()) {
        fetchLater(tally, floor, tally.taken() ? 0 : width);
      }
      if (tally.taken()) {
        taken += width / stride.width();
        return tally.after();
      }
      if (wasExhausted) {
        throw Wait.exhausted(key);
      }
      wait.pauseFor(source.health());
    }
  }

  @Override
  public void prepare(long floor) {
    Tally tally = ask(floor, 0, true);
    if (tally.fetch()) {
      long count = step.current() * stride.width();
      install(tally, source.fetch(Math.max(floor, tally.end()), count));
    }
  }

  @Override
  public CounterStatus status(String type, long issued) {
    StoreHealth durable = source.health();
    boolean dry = left < stride.width() && (exhausted || durable.problem() != null);
    return new CounterStatus(
        type,
        !dry && !health.failedWithin(Sequence.RECENT),
        issued,
        left / stride.width(),
        source.fetches(),
        health.failures() + durable.failures(),
        dataLosses.get(),
        health.problem() != null ? health.problem() : durable.problem());
  }

  private Tally ask(long floor, long width, boolean canFetch) {
    long lowWater = (step.current() * stride.width() + 1) / 2;
    Tally tally = health.watch(() -> store.take(key, floor, width, lowWater, client, canFetch));
    if (generation != null && !generation.equals(tally.generation())) {
      dataLosses.incrementAndGet();
      log.warn(
          "Counter '{}': Redis has lost data, restarted or failed over. Counting goes on after a gap.",
          key);
    }
    generation = tally.generation();
    left = Math.max(0, tally.end() - tally.after() - (tally.taken() ? width : 0));
    return tally;
  }

  /**
   * Asks for numbers above the fast store's, too, or a durable store that is behind would stall.
   */
  private void fetchLater(Tally tally, long floor, long needed) {
    long count = Math.max(needed, step.next(taken, host.nanoTime()) * stride.width());
    fetching = true;
    source.fetchLater(
        Math.max(floor, tally.end()),
        count,
        range -> {
          try {
            install(tally, range);
          } catch (RuntimeException e) {
            log.debug("Counter '{}': {} stays unused", key, range, e);
          } finally {
            fetching = false;
          }
        });
  }

  private void install(Tally seen, CounterRange range) {
    if (range.size() == 0) {
      exhausted = true;
      return;
    }
    health.watch(
        () -> {
          store.install(key, seen.generation(), range);
          return range;
        });
  }
}
