package io.idgen.internal.counter;

import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.internal.support.Wait;
import io.idgen.support.StoreKey;
import java.util.function.LongSupplier;

/**
 * A value on which all instances agree, kept as a counter so that any {@link CounterStore} can hold
 * it. The names and values are a stored format.
 *
 * <p>It needs only {@link CounterStore#advance}, with a proposal as the floor and a count that is
 * larger than any proposal. The first call leaves its proposal in the low bits. For every later
 * call the value is already above the floor, and adding the count keeps those bits.
 */
final class WriteOnce {

  static final long ABOVE_ANY_PROPOSAL = 1L << 40;

  private WriteOnce() {}

  /** Returns the first proposal, above 0, that was ever made for this counter. */
  static long agree(CounterClient client, StoreKey key, long proposal) {
    return agree(client, key, () -> proposal);
  }

  /**
   * Does the same with a copy in the fast store, so that either store may lose the value. The copy
   * is written first, by a claim that only the first proposal wins. The durable store has the last
   * word, so a copy that differs is raised until its low bits agree.
   */
  static long agreeInBoth(CounterClient client, StoreKey key, long proposal) {
    long value =
        agree(
            client,
            key,
            () -> firstClaimed(client, key, new CounterRange(0, proposal)) % ABOVE_ANY_PROPOSAL);
    long copy = firstClaimed(client, key, new CounterRange(0, value));
    if (copy % ABOVE_ANY_PROPOSAL != value) {
      client.raiseMark(key, copy + Math.floorMod(value - copy, ABOVE_ANY_PROPOSAL));
    }
    return value;
  }

  private static long agree(CounterClient client, StoreKey key, LongSupplier proposal) {
    Wait wait = client.backgroundWait();
    long value = client.callDurable(wait, store -> store.raise(key, 0)).orElse(0);
    if (value == 0) {
      value = client.advance(key, proposal.getAsLong(), ABOVE_ANY_PROPOSAL, wait).after();
    }
    return value % ABOVE_ANY_PROPOSAL;
  }

  /** Claims a range and returns its end, or else the mark if that has passed the range's start. */
  static long firstClaimed(CounterClient client, StoreKey key, CounterRange proposal) {
    long earlier = client.claim(key, proposal).mark();
    return earlier > proposal.after() ? earlier : proposal.last();
  }
}
