package io.idgen.counter;

import io.idgen.support.StoreKey;

/** A counter store that can also count inside an application's transaction, for gapless serials. */
public interface TransactionalCounterStore extends CounterStore {

  /** Makes sure that the counter exists. It never waits for a transaction that has advanced it. */
  void create(StoreKey counter);

  /**
   * Does what {@link #advance} does to an existing counter, but on the calling thread and in its
   * transaction. Other callers wait until that ends, and a rollback gives the numbers back.
   *
   * @throws IllegalStateException if the thread has no transaction that may write to this store
   * @throws io.idgen.IdUnavailableException if the database refuses; the caller must roll back
   */
  CounterRange advanceInTransaction(StoreKey counter, long floor, long count);
}
