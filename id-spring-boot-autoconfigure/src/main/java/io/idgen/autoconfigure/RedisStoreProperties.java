package io.idgen.autoconfigure;

/** The settings of the Redis store. */
public final class RedisStoreProperties {

  /**
   * Whether to read INFO to notice restarts and failovers. Without it, a Redis that comes back with
   * older data can cause duplicates.
   */
  private boolean detectFailover = true;

  public boolean isDetectFailover() {
    return detectFailover;
  }

  public void setDetectFailover(boolean detectFailover) {
    this.detectFailover = detectFailover;
  }
}
