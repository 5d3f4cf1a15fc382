package io.idgen.internal.counter;

import io.idgen.counter.RangeSettings;
import io.idgen.internal.support.Checks;
import io.idgen.support.StoreKey;
import org.jspecify.annotations.Nullable;

/** Checks the settings that all counters share, and fills in their defaults. */
record CounterConfig(StoreKey key, RangeSettings settings) {

  static final long DEFAULT_MAX_STEP = 10_000_000;
  private static final long DEFAULT_STEP = 1_000;
  private static final long LARGEST_STEP = 1_000_000_000;
  private static final int LARGEST_STRIDE = 65_536;

  /** Returns where the settings are, for messages. */
  String properties() {
    return "idgen.generators." + key.name();
  }

  /** Returns the number below the first. */
  long floor(long largestStart) {
    return number("start", settings.getStart(), 1, largestStart) - 1;
  }

  Stride stride() {
    long width = number("stride", settings.getStride(), 1, LARGEST_STRIDE);
    return new Stride(width, number("offset", settings.getOffset(), 1, width) % width);
  }

  Step step(long defaultMax, long nanoTime) {
    long cap = number("max-step", settings.getMaxStep(), defaultMax, LARGEST_STEP);
    long most = settings.getMaxStep() != null ? cap : LARGEST_STEP;
    long least = number("step", settings.getStep(), Math.min(DEFAULT_STEP, cap), most);
    return new Step(least, Math.max(least, cap), nanoTime);
  }

  private long number(String name, @Nullable Number value, long fallback, long max) {
    return Checks.inRange(
        properties() + "." + name, value != null ? value.longValue() : fallback, 1, max);
  }
}
