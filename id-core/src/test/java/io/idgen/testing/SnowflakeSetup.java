package io.idgen.testing;

import io.idgen.internal.snowflake.LeasedSnowflake;
import io.idgen.internal.snowflake.SnowflakeConfig;
import io.idgen.internal.support.Platform;
import io.idgen.lease.LeaseStore;
import io.idgen.snowflake.SnowflakeSettings;
import io.idgen.support.StoreKey;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Sets up a generator on any platform in one expression. */
public final class SnowflakeSetup {

  private final StoreKey pool;
  private final SnowflakeSettings settings = new SnowflakeSettings();

  public SnowflakeSetup(StoreKey pool) {
    this.pool = pool;
  }

  public SnowflakeSetup with(Consumer<SnowflakeSettings> change) {
    change.accept(settings);
    return this;
  }

  public SnowflakeSetup bits(int datacenter, int worker, int sequence) {
    settings.setDatacenterBits(datacenter);
    settings.setWorkerBits(worker);
    return with(s -> s.setSequenceBits(sequence));
  }

  public SnowflakeSetup pin(Integer datacenter, Integer worker) {
    settings.setDatacenterId(datacenter);
    return with(s -> s.setWorkerId(worker));
  }

  public SnowflakeSetup epoch(long millis) {
    return with(s -> s.setEpoch(Long.toString(millis)));
  }

  public SnowflakeSetup excludedSlots(String slots) {
    return with(s -> s.setExcludedSlots(List.of(slots)));
  }

  public SnowflakeSetup maxSlots(int slots) {
    return with(s -> s.setMaxSlots(slots));
  }

  public SnowflakeSetup maxLag(Duration lag) {
    return with(s -> s.setMaxLag(lag));
  }

  public SnowflakeSetup shardBits(int bits) {
    return with(s -> s.setShardBits(bits));
  }

  public SnowflakeConfig config() {
    return SnowflakeConfig.of(pool, "idgen.snowflake", settings);
  }

  /** Returns a generator that is not yet started. */
  public LeasedSnowflake build(LeaseStore store, Platform platform) {
    return new LeasedSnowflake(config(), store, platform);
  }

  public LeasedSnowflake start(LeaseStore store, Platform platform) {
    LeasedSnowflake generator = build(store, platform);
    generator.start();
    return generator;
  }
}
