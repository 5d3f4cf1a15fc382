package com.example.batch;

import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.support.StoreKey;
import io.idgen.testing.CounterStoreContract;
import java.util.HashMap;
import java.util.Map;

class OwnCounterStoreTest extends CounterStoreContract {

  private final Map<String, Long> values = new HashMap<>();

  @Override
  protected CounterStore store() {
    return this::advance;
  }

  private synchronized CounterRange advance(StoreKey key, long floor, long count) {
    CounterRange range = CounterRange.after(values.getOrDefault(key.encoded(), 0L), floor, count);
    values.put(key.encoded(), range.last());
    return range;
  }
}
