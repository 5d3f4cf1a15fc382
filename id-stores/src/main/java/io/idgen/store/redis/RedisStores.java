package io.idgen.store.redis;

import io.idgen.counter.CounterStore;
import io.idgen.counter.SequenceStore;
import io.idgen.internal.support.Checks;
import io.idgen.lease.LeaseStore;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.connection.RedisConnectionFactory;

/** The stores on one Redis. They connect at their first use. Close this after the generators. */
public final class RedisStores implements AutoCloseable {

  private final RedisScripts scripts;
  private final LeaseDatabases databases;

  /** Uses a factory that has been started, and that the caller goes on owning. */
  public RedisStores(RedisConnectionFactory factory) {
    this(factory, true, null);
  }

  /**
   * Takes the two {@code idgen.redis.*} settings too.
   *
   * @param detectFailover false to treat this Redis as one that cannot tell when it lost data
   * @param database the only database to keep leases in, or null for one pool on the whole server
   */
  public RedisStores(
      RedisConnectionFactory factory, boolean detectFailover, @Nullable Integer database) {
    if (database != null) {
      Checks.inRange("idgen.redis.database", database, 0, Integer.MAX_VALUE);
    }
    scripts = new RedisScripts(factory, detectFailover);
    databases = new LeaseDatabases(scripts, factory, database);
  }

  /** Returns the store of Snowflake leases. */
  public LeaseStore leases() {
    return new RedisLeaseStore(scripts, databases);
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
