package io.idgen.internal.counter;

import io.idgen.counter.CounterRange;
import io.idgen.counter.SequenceStore;
import io.idgen.internal.support.Clock;
import io.idgen.internal.support.Job;
import io.idgen.internal.support.StoreHealth;
import io.idgen.internal.support.Wait;
import io.idgen.support.StoreKey;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes numbers from a {@link SequenceStore}, which counts inside ranges from the durable store.
 *
 * <p>A range is always fetched after the generation that it is installed into was read. That order
 * is what keeps numbers from going down when the fast store loses its data.
 */
final class RangedAllocator implements Allocator {

  private static final Logger log = LoggerFactory.getLogger(Counter.class);

  /** A range to fetch, and the generation that was read before. */
  private record Request(String generation, long floor, long count) {}

  private final StoreKey key;
  private final SequenceStore store;
  private final RangeSource source;
  private final Stride stride;
  private final Step step;
  private final Clock clock;
  private final Job fetchJob;
  private final StoreHealth health;
  private final String client;
  private final AtomicLong dataLosses = new AtomicLong();
  private @Nullable String generation;
  private long taken;
  private volatile long left;
  private volatile @Nullable Request request;
  private volatile boolean exhausted;

  RangedAllocator(
      StoreKey key,
      SequenceStore store,
      RangeSource source,
      Stride stride,
      Step step,
      Clock clock) {
    this.key = key;
    this.store = store;
    this.source = source;
    this.stride = stride;
    this.step = step;
    this.clock = clock;
    health = source.newHealth("Redis");
    client = UUID.randomUUID().toString();
    fetchJob = source.newFetchJob(this::fetchRequested);
  }

  @Override
  public long take(long floor, long width) {
    Wait wait = source.newWait();
    while (true) {

      boolean wasExhausted = exhausted;
      SequenceStore.Reply reply;
      try {
        // A client whose own fetch is stuck must leave the turn to others.
        reply = ask(floor, width, request == null && !wasExhausted);
      } catch (RuntimeException e) {
        // A second try can leave a gap, but repeats nothing.
        if (wait.pauseFor(health)) {
          continue;
        }
        throw source.unavailable(health);
      }
      if (reply.fetch()) {
        long count = step.next(taken, clock.nanoTime()) * stride.width();
        // The range must lie above the fast store's too, or a durable store that is behind stalls.
        request =
            new Request(
                reply.generation(),
                Math.max(floor, reply.end()),
                Math.max(count, reply.taken() ? 0 : width));
      }
      if (request != null && !fetchJob.isPending()) {
        fetchJob.runAfter(0);
      }
      if (reply.taken()) {
        taken += width / stride.width();
        return reply.after();
      }
      if (wasExhausted) {
        throw source.exhausted();
      }
      if (!wait.pauseFor(source.health())) {
        throw source.unavailable(source.health());
      }
    }
  }

  @Override
  public void prepare(long floor) {
    SequenceStore.Reply reply = ask(floor, 0, true);
    if (reply.fetch()) {
      long count = step.current() * stride.width();
      install(reply.generation(), source.fetch(Math.max(floor, reply.end()), count));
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

  private SequenceStore.Reply ask(long floor, long width, boolean canFetch) {
    long lowWater = (step.current() * stride.width() + 1) / 2;
    SequenceStore.Reply reply =
        health.watch(() -> store.take(key, floor, width, lowWater, client, canFetch));
    if (generation != null && !generation.equals(reply.generation())) {
      dataLosses.incrementAndGet();
      log.warn(
          "Counter '{}': Redis has lost data, restarted or failed over. Counting goes on after a gap.",
          key);
    }
    generation = reply.generation();
    left = Math.max(0, reply.end() - reply.after() - (reply.taken() ? width : 0));
    return reply;
  }

  private void fetchRequested() {
    Request wanted = request;
    if (wanted == null) {
      return;
    }
    CounterRange range = source.fetch(wanted.floor(), wanted.count());
    try {
      install(wanted.generation(), range);
    } catch (RuntimeException e) {
      log.debug("Counter '{}': {} stays unused", key, range, e);
    }
    request = null;
  }

  private void install(String seenGeneration, CounterRange range) {
    if (range.size() == 0) {
      exhausted = true;
      return;
    }
    health.watch(
        () -> {
          store.install(key, seenGeneration, range);
          return range;
        });
  }
}
