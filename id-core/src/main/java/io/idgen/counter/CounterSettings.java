package io.idgen.counter;

import io.idgen.support.Checks;
import io.idgen.support.StoreKey;
import org.jspecify.annotations.Nullable;

/**
 * The settings that all counters share. Each method stands for the properties that it names, and
 * null leaves the default. They are checked when a generator is made from them.
 */
public final class CounterSettings {

  static final long DEFAULT_STEP = 1_000;
  static final long DEFAULT_MAX_STEP = 10_000_000;
  private static final long LARGEST_STEP = 1_000_000_000;
  private static final int LARGEST_STRIDE = 65_536;

  private final StoreKey key;
  private final String prefix;
  private @Nullable Long start;
  private @Nullable Long step;
  private @Nullable Long maxStep;
  private @Nullable Integer offset;
  private @Nullable Integer stride;

  /** Starts from the defaults. Errors name properties under {@code propertyPrefix}. */
  public CounterSettings(StoreKey key, String propertyPrefix) {
    this.key = key;
    this.prefix = propertyPrefix;
  }

  public CounterSettings start(@Nullable Long start) {
    this.start = start;
    return this;
  }

  public CounterSettings steps(@Nullable Long step, @Nullable Long maxStep) {
    this.step = step;
    this.maxStep = maxStep;
    return this;
  }

  public CounterSettings offsetAndStride(@Nullable Integer offset, @Nullable Integer stride) {
    this.offset = offset;
    this.stride = stride;
    return this;
  }

  StoreKey key() {
    return key;
  }

  String prefix() {
    return prefix;
  }

  /** Returns the number below the first. */
  long floor(long largestStart) {
    return Checks.inRange(prefix + ".start", start != null ? start : 1, 1, largestStart) - 1;
  }

  Stride stride() {
    long width = Checks.inRange(prefix + ".stride", stride != null ? stride : 1, 1, LARGEST_STRIDE);
    long first = Checks.inRange(prefix + ".offset", offset != null ? offset : 1, 1, width);
    return new Stride(width, first % width);
  }

  Step step(long defaultMax, long nanoTime) {
    long cap =
        maxStep != null
            ? Checks.inRange(prefix + ".max-step", maxStep, 1, LARGEST_STEP)
            : defaultMax;
    long least = step != null ? step : Math.min(DEFAULT_STEP, cap);
    Checks.inRange(prefix + ".step", least, 1, maxStep != null ? cap : LARGEST_STEP);
    return new Step(least, Math.max(least, cap), nanoTime);
  }
}
