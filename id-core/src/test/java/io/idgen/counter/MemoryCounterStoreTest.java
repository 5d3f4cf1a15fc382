package io.idgen.counter;

import io.idgen.testing.CounterStoreContract;

class MemoryCounterStoreTest extends CounterStoreContract {

  private final CounterStore store = new MemoryCounterStore();

  @Override
  protected CounterStore store() {
    return store;
  }
}
