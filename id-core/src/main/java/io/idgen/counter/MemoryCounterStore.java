package io.idgen.counter;

import io.idgen.support.StoreKey;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** A store for tests. Its counters start again with each object. */
public final class MemoryCounterStore implements CounterStore {

  private final Map<String, AtomicLong> values = new ConcurrentHashMap<>();

  @Override
  public CounterRange advance(StoreKey counter, long floor, long count) {
    long before =
        valueOf(counter).getAndUpdate(value -> CounterRange.after(value, floor, count).last());
    return CounterRange.after(before, floor, count);
  }

  @Override
  public OptionalLong raise(StoreKey counter, long floor) {
    return OptionalLong.of(valueOf(counter).getAndAccumulate(floor, Math::max));
  }

  private AtomicLong valueOf(StoreKey counter) {
    return values.computeIfAbsent(counter.encoded(), key -> new AtomicLong());
  }
}
