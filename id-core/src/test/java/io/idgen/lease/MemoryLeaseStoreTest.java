package io.idgen.lease;

import io.idgen.testing.LeaseStoreContract;

class MemoryLeaseStoreTest extends LeaseStoreContract {

  private final LeaseStore store = new MemoryLeaseStore();

  @Override
  protected LeaseStore store() {
    return store;
  }
}
