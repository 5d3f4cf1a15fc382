package io.idgen.internal.counter;

import io.idgen.IdFormat;
import io.idgen.IdGenerator;
import io.idgen.counter.CounterSettings;
import io.idgen.internal.support.Checks;
import io.idgen.internal.support.Platform;
import io.idgen.support.StoreKey;

/**
 * Numbers that increase strictly across all processes. Each call costs a round trip, and throws
 * while the store is down. A fault can leave a gap. The process itself holds no number.
 */
public final class SequenceGenerator implements IdGenerator, Counter {

  private final Sequence sequence;
  private final Stride stride;
  private final IdFormat format;

  /**
   * Makes a generator, and checks that its stores answer.
   *
   * @throws io.idgen.IdSetupException if they do not, or a setting is wrong
   */
  public SequenceGenerator(
      StoreKey key, CounterSettings settings, CounterStores stores, Platform platform) {
    CounterConfig config = new CounterConfig(key, settings);
    format = Checks.format(config.properties(), settings.getFormat(), settings.getPrefix());
    stride = config.stride();
    long floor = config.floor(Long.MAX_VALUE);
    sequence =
        new Sequence(key, config, CounterConfig.DEFAULT_MAX_STEP, () -> floor, stores, platform);
    sequence.start();
  }

  @Override
  public long nextId() {
    return stride.firstAbove(sequence.take(1));
  }

  @Override
  public long[] nextIds(int count) {
    long[] ids = Checks.newBatch(count);
    long first = count == 0 ? 0 : stride.firstAbove(sequence.take(count));
    for (int i = 0; i < count; i++) {
      ids[i] = first + i * stride.width();
    }
    return ids;
  }

  @Override
  public IdFormat format() {
    return format;
  }

  @Override
  public CounterStatus status() {
    return sequence.status("sequence");
  }
}
