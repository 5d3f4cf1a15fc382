package io.idgen.store.redis;

import io.idgen.counter.CounterStore;
import io.idgen.counter.SequenceStore;
import io.idgen.lease.LeaseStore;
import org.springframework.data.redis.connection.RedisConnectionFactory;

/** The stores on one Redis. They connect at their first use. Close this after the generators. */
public final class RedisStores implements AutoCloseable {

  private final RedisScripts scripts;

  /** Uses a factory that has been started, and that the caller goes on owning. */
  public RedisStores(RedisConnectionFactory factory) {
    this(factory, true);
  }

  /** Takes the value of {@code idgen.redis.detect-failover} too. */
  public RedisStores(RedisConnectionFactory factory, boolean detectFailover) {
    scripts = new RedisScripts(factory, detectFailover);
  }

  /** Returns the store of Snowflake leases. */
  public LeaseStore leases() {
    return new RedisLeaseStore(scripts);
  }

  /** Returns the store that keeps sequences and serials in order, in front of a durable store. */
  public SequenceStore sequences() {
    return new RedisSequenceStore(scripts);
  }

  /** Returns a store of counters that is not durable: numbers can repeat if Redis loses data. */
  public CounterStore counters() {
    return new RedisCounterStore(scripts);
  }

  /** Closes the stores' own connection. The factory stays open. */
  @Override
  public void close() {
    scripts.close();
  }
}
