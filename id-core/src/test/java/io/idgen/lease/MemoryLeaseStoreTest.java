package io.idgen.lease;

import io.idgen.support.SystemHost;
import io.idgen.testing.LeaseStoreContract;

class MemoryLeaseStoreTest extends LeaseStoreContract {

  private final LeaseStore store = new MemoryLeaseStore(new SystemHost("memory"));

  @Override
  protected LeaseStore store() {
    return store;
  }
}
