package io.idgen.internal.counter;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.idgen.counter.SequenceStore;
import io.idgen.internal.support.Platform;
import io.idgen.support.StoreKey;
import java.util.function.LongSupplier;

/** Numbers in strict order across processes: what sequences and serials are both made of. */
final class Sequence {

  /** For this long, a failed call counts as a sign that the next will fail. */
  static final long RECENT = SECONDS.toNanos(10);

  private final Batcher batcher = new Batcher(this::roundTrip);
  private final RangeSource source;
  private final Stride stride;
  private final LongSupplier floor;
  private final Allocator allocator;

  /** Sent with each call, so that no store, deposed or wiped, can take this process backwards. */
  private long highestTaken;

  private volatile long issued;

  /** Takes a {@code floor} that is asked before each round trip for what numbers must lie above. */
  Sequence(
      StoreKey key,
      CounterConfig config,
      long defaultMaxStep,
      LongSupplier floor,
      CounterStores stores,
      Platform platform) {
    this.floor = floor;
    stride = config.stride();
    Step step = config.step(defaultMaxStep, platform.clock().nanoTime());
    source = new RangeSource(stores.durable(), key, platform);
    SequenceStore fast = stores.fast();
    allocator =
        fast == null
            ? new DirectAllocator(source)
            : new RangedAllocator(key, fast, source, stride, step, platform.clock());
  }

  /** Takes a range with {@code howMany} of this site's numbers, and returns the number below it. */
  long take(int howMany) {
    return batcher.take(howMany * stride.width());
  }

  void start() {
    source.atStart(() -> allocator.prepare(currentFloor()));
  }

  CounterStatus status(String type) {
    return allocator.status(type, issued);
  }

  private long roundTrip(long width) {
    long after = allocator.take(currentFloor(), width);
    highestTaken = after + width;
    long total = issued + width / stride.width();
    issued = total;
    return after;
  }

  private long currentFloor() {
    return Math.max(highestTaken, floor.getAsLong());
  }
}
