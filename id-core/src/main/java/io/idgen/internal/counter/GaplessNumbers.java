package io.idgen.internal.counter;

import io.idgen.IdUnavailableException;
import io.idgen.counter.CounterRange;
import io.idgen.counter.TransactionalCounterStore;
import io.idgen.internal.support.Wait;
import io.idgen.support.StoreKey;

/**
 * Numbers that are taken in the caller's transaction, so that a rollback gives them back. This
 * process remembers none of them, since it never learns whether they were committed.
 */
final class GaplessNumbers implements Numbers {

  private final StoreKey key;
  private final CounterClient client;
  private final TransactionalCounterStore store;
  private final Stride stride;
  private final DurableCounter committed;
  private volatile boolean exists;

  GaplessNumbers(
      StoreKey key, CounterClient client, TransactionalCounterStore store, Stride stride) {
    this.key = key;
    this.client = client;
    this.store = store;
    this.stride = stride;
    committed = new DurableCounter(key, client);
  }

  @Override
  public long take(long above, int howMany, Wait wait) {
    if (!exists) {
      client.retrying(wait, () -> create(wait));
    }
    long width = howMany * stride.width();
    CounterRange range;
    try {
      range = store.advanceInTransaction(key, above, width);
    } catch (IdUnavailableException e) {
      exists = false; // The database may have lost the row.
      throw e;
    }
    if (range.size() < width) {
      throw client.exhausted();
    }
    return range.after();
  }

  @Override
  public void prepare(long above) {
    create(client.backgroundWait());
    check();
  }

  @Override
  public void check() {
    committed.repair();
  }

  @Override
  public long position() {
    return committed.recorded();
  }

  @Override
  public CounterStatus status(String type, long issued, long above, long last) {
    boolean room = last - Math.max(above, position()) >= stride.width();
    return client.status(type, room && client.durableHealth().cause() == null, issued, 0);
  }

  /** Inside the transaction, racing to insert the row could end in a deadlock. */
  private StoreKey create(Wait wait) {
    client.callDurable(
        wait,
        same -> {
          store.create(key);
          return key;
        });
    exists = true;
    return key;
  }
}
