package io.idgen.internal.counter;

import io.idgen.IdFormat;
import io.idgen.IdGenerator;
import io.idgen.counter.CounterSettings;
import io.idgen.internal.support.Checks;
import io.idgen.internal.support.Platform;
import io.idgen.internal.support.Restartable;
import io.idgen.support.StoreKey;
import java.util.Arrays;
import java.util.concurrent.atomic.LongAdder;

/**
 * Numbers that increase strictly across all processes. Each call costs a round trip, and throws
 * while the store is down. A fault can leave a gap. The process itself holds no number.
 */
public final class SequenceGenerator implements IdGenerator, Counter, Restartable {

  private final CounterClient client;
  private final Sequence sequence;
  private final Stride stride;
  private final IdFormat format;
  private final long floor;
  private final LongAdder issued = new LongAdder();

  /**
   * Makes a generator that contacts its stores when it is {@linkplain #start started}.
   *
   * @throws io.idgen.IdSetupException if a setting is wrong
   */
  public SequenceGenerator(
      StoreKey key, CounterSettings settings, CounterStores stores, Platform platform) {
    CounterConfig config = new CounterConfig(key, settings);
    format = Checks.format(config.properties(), settings.getFormat(), settings.getPrefix());
    stride = config.stride();
    floor = config.floor(Long.MAX_VALUE);
    Step step = config.step(CounterConfig.DEFAULT_MAX_STEP, platform.clock().nanoTime());
    client = new CounterClient(key, stores, platform);
    sequence = new Sequence(key, client, new Refills(client), stride, step);
  }

  @Override
  public long nextId() {
    return first(1);
  }

  @Override
  public long[] nextIds(int count) {
    long[] ids = Checks.newBatch(count);
    long first = count == 0 ? 0 : first(count);
    Arrays.setAll(ids, i -> first + i * stride.width());
    return ids;
  }

  private long first(int count) {
    long after = sequence.take(floor, count, client.callerWait());
    issued.add(count);
    return stride.firstAbove(after);
  }

  @Override
  public IdFormat format() {
    return format;
  }

  @Override
  public CounterStatus status() {
    return sequence.status("sequence", issued.sum(), floor, Long.MAX_VALUE);
  }

  @Override
  public void start() {
    client.start(() -> sequence.prepare(floor), sequence::check);
  }

  @Override
  public void stop() {
    client.stop();
  }

  /** Does nothing: the process holds no number. */
  @Override
  public void forget() {}
}
