package io.idgen.autoconfigure;

import org.jspecify.annotations.Nullable;

/** The settings of the Redis store. */
public final class RedisStoreProperties {

  /**
   * Whether to rely on INFO to notice restarts and failovers. Without it, IDs stay unique, but
   * timestamps lead for an instance's first 12 s, and sequences count in the durable store alone.
   */
  private boolean detectFailover = true;

  /**
   * The only Redis database to keep leases in. By default, all databases of a server are one pool.
   */
  private @Nullable Integer database;

  public @Nullable Integer getDatabase() {
    return database;
  }

  public void setDatabase(@Nullable Integer database) {
    this.database = database;
  }

  public boolean isDetectFailover() {
    return detectFailover;
  }

  public void setDetectFailover(boolean detectFailover) {
    this.detectFailover = detectFailover;
  }
}
