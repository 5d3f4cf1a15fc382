package io.idgen.autoconfigure;

/** The settings of the HTTP service. */
public final class IdServiceProperties {

  /** Whether to serve IDs over HTTP. */
  private boolean enabled = false;

  public boolean isEnabled() {
    return enabled;
  }

  public void setEnabled(boolean enabled) {
    this.enabled = enabled;
  }
}
