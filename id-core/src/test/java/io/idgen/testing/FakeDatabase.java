package io.idgen.testing;

import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.support.StoreKey;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;

/** A durable store that can fall back to an earlier state. */
public final class FakeDatabase implements CounterStore {

  private Map<String, Long> values = new HashMap<>();
  private Map<String, Long> kept = Map.of();

  public void keepUpToHere() {
    kept = Map.copyOf(values);
  }

  public void loseTheRest() {
    values = new HashMap<>(kept);
  }

  @Override
  public CounterRange advance(StoreKey counter, long floor, long count) {
    CounterRange range = CounterRange.after(values.getOrDefault(counter.name(), 0L), floor, count);
    values.put(counter.name(), range.last());
    return range;
  }

  @Override
  public OptionalLong raise(StoreKey counter, long floor) {
    long before = values.getOrDefault(counter.name(), 0L);
    values.put(counter.name(), Math.max(before, floor));
    return OptionalLong.of(before);
  }

  /** Returns the same counters as a store that implements nothing but {@code advance}. */
  @SuppressWarnings("UnnecessaryMethodReference") // The reference is what hides raise.
  public CounterStore withoutRaise() {
    return this::advance;
  }
}
