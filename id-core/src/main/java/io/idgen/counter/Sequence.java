package io.idgen.counter;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.idgen.support.Host;
import io.idgen.support.StoreKey;
import java.util.function.LongSupplier;

/** Numbers in strict order across processes: what sequences and serials are both made of. */
final class Sequence {

  /** For this long, a failed call counts as a sign that the next will fail. */
  static final long RECENT = SECONDS.toNanos(10);

  private final Combiner combiner = new Combiner(this::roundTrip);
  private final StoreKey key;
  private final Stride stride;
  private final LongSupplier floor;
  private final Count count;

  /** Sent with each call, so that no store, deposed or wiped, can take this process backwards. */
  private long highestTaken;

  private volatile long issued;

  /** Takes a {@code floor} that is asked before each round trip for what numbers must lie above. */
  Sequence(
      StoreKey key,
      CounterSettings settings,
      long defaultMaxStep,
      LongSupplier floor,
      CounterStores stores,
      Host host) {
    this.floor = floor;
    this.key = key;
    stride = settings.stride();
    Step step = settings.step(defaultMaxStep, host.nanoTime());
    RangeSource source = new RangeSource(stores.durable(), key, host);
    SequenceStore fast = stores.fast();
    count =
        fast == null
            ? new DirectCount(key, source)
            : new RangedCount(key, fast, source, stride, step, host);
  }

  /**
   * Takes a stretch that holds {@code howMany} of this site's numbers; returns the one below it.
   */
  long take(int howMany) {
    return combiner.take(howMany * stride.width());
  }

  void start() {
    combiner.alone(
        () ->
            RangeSource.atStart(
                key,
                () -> {
                  count.prepare(currentFloor());
                  return key;
                }));
  }

  CounterStatus status(String type) {
    return count.status(type, issued);
  }

  private long roundTrip(long width) {
    long after = count.take(currentFloor(), width);
    highestTaken = after + width;
    long total = issued + width / stride.width();
    issued = total;
    return after;
  }

  private long currentFloor() {
    return Math.max(highestTaken, floor.getAsLong());
  }
}
