package io.idgen.internal.counter;

import io.idgen.counter.CounterRange;
import io.idgen.internal.support.StoreHealth;

/** Takes every number from the durable store. */
final class DirectAllocator implements Allocator {

  private final RangeSource source;

  DirectAllocator(RangeSource source) {
    this.source = source;
  }

  @Override
  public long take(long floor, long width) {
    CounterRange range;
    try {
      range = source.fetch(floor, width);
    } catch (RuntimeException e) {
      throw source.unavailable(source.health());
    }
    if (range.size() < width) {
      throw source.exhausted();
    }
    return range.after();
  }

  /** Does nothing: any call to the store would leave a gap. */
  @Override
  public void prepare(long floor) {}

  @Override
  public CounterStatus status(String type, long issued) {
    StoreHealth health = source.health();
    return new CounterStatus(
        type,
        !health.failedWithin(Sequence.RECENT),
        issued,
        0,
        source.fetches(),
        health.failures(),
        0,
        health.problem());
  }
}
