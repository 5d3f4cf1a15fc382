package io.idgen.snowflake;

import io.idgen.IdGenerator;
import io.idgen.IdUnavailableException;
import io.idgen.lease.PoolMember;
import java.time.InstantSource;
import java.util.List;

/** Snowflake IDs whose slot and timestamp were both granted by a store. */
public abstract class SnowflakeGenerator implements IdGenerator {

  protected SnowflakeGenerator() {}

  /**
   * Returns a new ID in the shard of a key: with {@code shard-bits} k, {@code id % 2^k} equals the
   * key's low k bits. It is ordered like any other ID of this generator, and uses up 2^k of them.
   *
   * @throws IllegalStateException if {@code shard-bits} is not set
   * @throws IdUnavailableException if none could be had within a bounded wait
   */
  public abstract long nextId(long shardKey);

  /** Returns the layout, which decodes this generator's IDs. */
  public abstract SnowflakeLayout layout();

  /** Returns the store's clock, which all processes share and no step of a host's clock moves. */
  public abstract InstantSource storeClock();

  /** Returns how the generator is doing, without a call to the store. */
  public abstract SnowflakeStatus status();

  /**
   * Asks the store for the live holders of this generator's pool.
   *
   * @throws RuntimeException if the store does not answer
   */
  public abstract List<PoolMember> members();
}
