package io.idgen.counter;

import io.idgen.support.StoreKey;
import java.util.OptionalLong;

/**
 * Advances named counters durably. A counter's value is the highest number given out, and a counter
 * that does not exist yet is 0.
 *
 * <p>It is called on the starter's own threads, several at once, and never on an application's.
 * Names that contain {@code @@} are made by the starter, for a serial's keys and settings, and use
 * all 63 bits of a value.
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

  /**
   * Durably raises the counter to {@code floor} if it is below, and uses up no number.
   *
   * <p>A store need not implement this. Without it, an instance uses {@link #advance} when it has
   * to know the value, which can leave a gap, and a loss is repaired only by the next fetch.
   *
   * @return a value below {@code floor} if the counter had to be raised, and otherwise one that it
   *     has reached; empty if this store cannot do it
   */
  default OptionalLong raise(StoreKey counter, long floor) {
    return OptionalLong.empty();
  }
}
