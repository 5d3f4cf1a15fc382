package io.idgen.internal.counter;

import io.idgen.counter.CounterRange;
import io.idgen.internal.support.StoreHealth;
import io.idgen.internal.support.Wait;
import io.idgen.support.StoreKey;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Numbers in strict order across processes: what sequences and serials are both made of. They are
 * counted in the fast store if there is one that may count, and else in the durable store. It has
 * no thread or timer of its own, so a serial can have one for each key.
 */
final class Sequence implements Numbers {

  private final CounterClient client;
  private final Stride stride;
  private final Step step;
  private final DurableCounter durable;
  private final FastCounter fast;
  private final Batcher batcher;

  /** The highest floor that any caller has given. */
  private final AtomicLong floor = new AtomicLong();

  /** Sent with each call, so that no store, deposed or wiped, can take this process backwards. */
  private final AtomicLong highestTaken = new AtomicLong();

  Sequence(StoreKey key, CounterClient client, Refills refills, Stride stride, Step step) {
    this.client = client;
    this.stride = stride;
    this.step = step;
    durable = new DurableCounter(key, client);
    fast = new FastCounter(durable, client, refills, stride, step);
    batcher = new Batcher(this::roundTrip);
  }

  @Override
  public long take(long above, int howMany, Wait wait) {
    boolean inFastStore = client.countsInFastStore();
    StoreHealth needed = inFastStore ? client.fastHealth() : client.durableHealth();
    client.requireUp(needed);
    if (above > floor.get()) {
      floor.accumulateAndGet(above, Math::max);
    }
    // On one row of a database, trips would only queue. In the fast store, a wide one could wait
    // in vain while others use up each range that it has fetched.
    long overlapUpTo = inFastStore ? step.current() * stride.width() / 4 : 0;
    return batcher
        .take(howMany * stride.width(), overlapUpTo, wait)
        .orElseThrow(() -> client.unavailable(needed));
  }

  @Override
  public void prepare(long above) {
    if (!client.countsInFastStore() || !fast.prepare(above)) {
      durable.repair();
    }
  }

  @Override
  public void check() {
    if (client.countsInFastStore()) {
      fast.check();
    } else {
      durable.repair();
    }
  }

  @Override
  public long position() {
    return client.countsInFastStore() ? fast.position() : durable.recorded();
  }

  @Override
  public CounterStatus status(String type, long issued, long above, long last) {
    boolean inFastStore = client.countsInFastStore();
    long position = Math.max(above, position());
    boolean reachable = !inFastStore || client.fastHealth().cause() == null;
    long end = inFastStore && reachable ? Math.min(last, fast.end()) : 0;
    long reserve = Math.max(0, end - position) / stride.width();
    boolean canFetch =
        client.durableHealth().cause() == null
            && !fast.isExhausted()
            && last - position >= stride.width();
    return client.status(type, reachable && (reserve > 0 || canFetch), issued, reserve);
  }

  private long roundTrip(long width, Wait wait) {
    OptionalLong counted =
        client.countsInFastStore()
            ? fast.take(floor.get(), highestTaken.get(), width, wait)
            : OptionalLong.empty();
    long after = counted.isPresent() ? counted.getAsLong() : takeFromDurableStore(width, wait);
    highestTaken.accumulateAndGet(after + width, Math::max);
    return after;
  }

  private long takeFromDurableStore(long width, Wait wait) {
    // A claim in Redis may outlast this wait.
    Wait shorter = wait.shortenedBy(CounterClient.CLAIM_WAIT);
    CounterRange range =
        client.retrying(shorter, () -> durable.fetchAndClaim(floor.get(), width, shorter));
    if (range.size() < width) {
      throw client.exhausted();
    }
    return range.after();
  }
}
