package io.idgen.lease;

import io.idgen.support.StoreKey;
import java.util.List;
import java.util.Set;

/**
 * Keeps pools of slot records and tells the time. It knows none of the rules for leasing.
 *
 * <p>Methods are called on idgen's own threads, several at once. They throw {@link
 * io.idgen.IdSetupException} if the store is not set up for them, and any other unchecked exception
 * if it does not answer. A call may reach the store late, or twice.
 */
public interface LeaseStore {

  /**
   * Returns the store's clock, the start of its unbroken memory, and the records of a pool.
   *
   * <p>A store that could lose a write without noticing says so with {@link PoolState#vouched}. One
   * that finds it has lost memory sets {@code since} to now. But if its clock is past {@code
   * latestBelievable} it writes nothing, and only {@code now} of the answer counts.
   *
   * @param slots the slots to read, or none to read all
   */
  PoolState read(StoreKey pool, Set<Integer> slots, long latestBelievable);

  /** Atomically increments a number of the pool's and returns it, so that newcomers spread out. */
  long nextCursor(StoreKey pool);

  /**
   * Applies each change whose slot still holds the expected record, atomically per slot. Applies
   * none if the store's memory is no longer unbroken from {@code since}.
   *
   * @return the slots that were written
   */
  Set<Integer> compareAndSet(StoreKey pool, long since, List<SlotChange> changes);

  /** Returns what to call this store in messages, such as "Redis". */
  String name();
}
