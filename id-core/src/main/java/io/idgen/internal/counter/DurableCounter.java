package io.idgen.internal.counter;

import io.idgen.counter.CounterRange;
import io.idgen.internal.support.Wait;
import io.idgen.support.StoreKey;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * One counter in the durable store, held against its mark in the fast store.
 *
 * <p>A number is issued only when both stores have recorded it, so either may lose data. Whatever
 * this process or the mark had seen <em>before</em> a call, the durable store must still hold. If
 * it holds less, that is a loss, and it is raised.
 */
final class DurableCounter {

  private final StoreKey key;
  private final CounterClient client;
  private final AtomicLong recorded = new AtomicLong();

  /** How many losses had been counted when the durable store last answered for this counter. */
  private volatile long lossesThen;

  DurableCounter(StoreKey key, CounterClient client) {
    lossesThen = client.durableLosses().count();
    this.key = key;
    this.client = client;
  }

  StoreKey key() {
    return key;
  }

  /** Returns the highest value that this process's own durable store is known to have reached. */
  long recorded() {
    return recorded.get();
  }

  /** Returns a range above the floor, a mark that was read before, and all earlier ranges. */
  CounterRange fetch(long floor, long count, long mark, Wait wait) {
    long seen = Math.max(mark, recorded());
    // Sending what was seen as the floor would save a step after a loss, but hide the loss.
    CounterRange range = client.advance(key, floor, count, wait);
    compare(range.after(), seen);
    if (range.after() < seen) {
      range = client.advance(key, seen, count, wait);
    }
    client.fetched();
    recorded.accumulateAndGet(range.last(), Math::max);
    return range;
  }

  /** Returns a range for this process alone, claimed in the fast store if that answers. */
  CounterRange fetchAndClaim(long floor, long count, Wait wait) {
    do {
      CounterRange range = fetch(floor, count, client.mark(key), wait);
      if (client.claim(key, range).granted()) {
        return range;
      }
    } while (wait.nanosLeft() > 0);
    throw new IllegalStateException("Redis refused every range as taken");
  }

  /**
   * Makes sure that the durable store has reached a mark above 0.
   *
   * @return the number that this used up, if the store could not tell its value in another way
   */
  @Nullable CounterRange reach(long mark, Wait wait) {
    if (raise(mark, wait)) {
      return null;
    }
    CounterRange used = client.advance(key, mark - 1, 1, wait);
    note(used.after(), mark);
    recorded.accumulateAndGet(used.last(), Math::max);
    return used.last() > mark ? used : null;
  }

  /** Raises whichever of the two records is behind the other. It uses up no number. */
  void repair(long mark, Wait wait) {
    try {
      if (client.mayReadDurable()) {
        raise(mark, wait);
      }
    } finally {
      if (recorded() > mark) {
        client.raiseMark(key, recorded());
      }
    }
  }

  void repair() {
    repair(client.mark(key), client.backgroundWait());
  }

  private boolean raise(long mark, Wait wait) {
    long seen = Math.max(mark, recorded());
    OptionalLong found = client.callDurable(wait, store -> store.raise(key, seen));
    found.ifPresent(value -> note(value, seen));
    return found.isPresent();
  }

  private void note(long found, long seen) {
    compare(found, seen);
    recorded.accumulateAndGet(Math.max(found, seen), Math::max);
  }

  private void compare(long found, long seen) {
    Losses losses = client.durableLosses();
    if (found < seen) {
      losses.found(
          lossesThen,
          ("the counter store is at %s or less, but %s had been reached. Either it has lost data, as"
                  + " in a failover or a restore, or another service with a store of its own counts"
                  + " under this name in the same Redis; give that one its own idgen.namespace."
                  + " Counting goes on above.")
              .formatted(found, seen));
    }
    lossesThen = losses.count();
  }
}
