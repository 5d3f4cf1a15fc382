package io.idgen.counter;

import io.idgen.support.StoreKey;

/**
 * Advances named counters durably. A counter's value is the highest number given out, and a counter
 * that does not exist yet is 0.
 *
 * <p>It is called on idgen's own threads, several at once, and never on an application's.
 */
public interface CounterStore {

  /**
   * Atomically sets the counter to {@code CounterRange.after(value, floor, count).last()}, creating
   * it if need be, and returns that range once the change is durable. No two calls get the same
   * number. A call that throws may still have advanced the counter.
   *
   * @param floor at least 0: the range lies above this, too
   * @param count at least 1
   * @throws io.idgen.IdSetupException if the store is not set up for this, say a table is missing
   * @throws RuntimeException if the store does not answer
   */
  CounterRange advance(StoreKey counter, long floor, long count);
}
