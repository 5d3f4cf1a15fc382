package io.idgen.autoconfigure;

import io.idgen.support.SystemHost;

/** The starter's threads. Leases and counters have their own, since their stores fail apart. */
record Hosts(SystemHost leases, SystemHost counters) implements AutoCloseable {

  @Override
  public void close() {
    leases.close();
    counters.close();
  }
}
