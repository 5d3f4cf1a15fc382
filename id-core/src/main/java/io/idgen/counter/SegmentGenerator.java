package io.idgen.counter;

import io.idgen.IdFormat;
import io.idgen.IdGenerator;
import io.idgen.support.Block;
import io.idgen.support.Checks;
import io.idgen.support.Host;
import io.idgen.support.Restartable;

/**
 * Short numbers from ranges that are fetched ahead. They increase within a process; processes count
 * through different ranges side by side, and what a process holds at its end is never used.
 */
public final class SegmentGenerator implements IdGenerator, Counter, Restartable {

  /** Holds indexes for {@link Stride#numberAt}, which are consecutive under any stride. */
  private final Block block = new Block();

  private final Stride stride;
  private final IdFormat format;
  private final SegmentSupply supply;

  /**
   * Makes a generator that fetches its first range when it is {@linkplain #start started}.
   *
   * @throws io.idgen.IdSetupException if a setting is wrong
   */
  public SegmentGenerator(
      CounterSettings settings, IdFormat format, CounterStore store, Host host) {
    this.format = format;
    stride = settings.stride();
    supply = new SegmentSupply(settings, block, store, host);
  }

  @Override
  public long nextId() {
    long index;
    while ((index = block.next()) == Block.NONE) {
      supply.refill(1);
    }
    return stride.numberAt(index);
  }

  @Override
  public long[] nextIds(int count) {
    long[] ids = Checks.newBatch(count);
    int filled = 0;
    while ((filled = block.drainTo(ids, filled)) < count) {
      supply.refill(count - filled);
    }
    if (stride.width() > 1) {
      for (int i = 0; i < count; i++) {
        ids[i] = stride.numberAt(ids[i]);
      }
    }
    return ids;
  }

  @Override
  public IdFormat format() {
    return format;
  }

  @Override
  public CounterStatus status() {
    return supply.status();
  }

  @Override
  public void start() {
    supply.start();
  }

  /** Does nothing: it fetches only on demand, and shutdown code may still need that. */
  @Override
  public void stop() {}

  @Override
  public void forget() {
    supply.forget();
  }
}
