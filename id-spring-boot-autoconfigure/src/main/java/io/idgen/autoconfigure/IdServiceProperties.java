package io.idgen.autoconfigure;

/** The settings of the HTTP service. */
public final class IdServiceProperties {

  /** Whether to serve IDs over HTTP. */
  private boolean enabled = false;

  /** Largest count that one request may ask for, up to 100000. */
  private int maxCount = 1000;

  public int getMaxCount() {
    return maxCount;
  }

  public void setMaxCount(int maxCount) {
    this.maxCount = maxCount;
  }

  public boolean isEnabled() {
    return enabled;
  }

  public void setEnabled(boolean enabled) {
    this.enabled = enabled;
  }
}
