package io.idgen.counter;

import io.idgen.support.StoreKey;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A store for tests. Its counters start again with each object. */
public final class MemoryCounterStore implements CounterStore {

  private final Map<String, CounterRange> latest = new ConcurrentHashMap<>();

  @Override
  public CounterRange advance(StoreKey counter, long floor, long count) {
    return latest.compute(
        counter.encoded(),
        (key, range) -> CounterRange.after(range == null ? 0 : range.last(), floor, count));
  }
}
