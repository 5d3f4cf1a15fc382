package io.idgen.counter;

import io.idgen.support.StoreKey;

/** A count for which every call goes to the durable store. */
final class DirectCount implements Count {

  private final StoreKey key;
  private final RangeSource source;

  DirectCount(StoreKey key, RangeSource source) {
    this.key = key;
    this.source = source;
  }

  @Override
  public long take(long floor, long width) {
    CounterRange range;
    try {
      range = source.fetch(floor, width);
    } catch (RuntimeException e) {
      throw Wait.unavailable(key, source.health());
    }
    if (range.size() < width) {
      throw Wait.exhausted(key);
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
