package io.idgen.counter;

import org.jspecify.annotations.Nullable;

/** The settings that all counters share. They are checked when a generator is made from them. */
public abstract sealed class RangeSettings permits CounterSettings, SerialSettings {

  /** Lowest number to give; for a serial, in each period. Defaults to 1. */
  private @Nullable Long start;

  /** Fewest numbers to fetch at once. Defaults to 1000, or max-step if that is less. */
  private @Nullable Long step;

  /**
   * Most numbers to fetch ahead as demand grows. Defaults to 10000000; for a serial, to at most a
   * hundredth of what its width holds.
   */
  private @Nullable Long maxStep;

  /**
   * With stride, which numbers are this site's: offset, offset + stride, and so on. From 1 to
   * stride. Defaults to 1.
   */
  private @Nullable Integer offset;

  /** Distance between this site's numbers, at most 65536. Defaults to 1. */
  private @Nullable Integer stride;

  /** Text before each string that the generator writes. */
  private String prefix = "";

  RangeSettings() {}

  public @Nullable Long getStart() {
    return start;
  }

  public void setStart(@Nullable Long start) {
    this.start = start;
  }

  public @Nullable Long getStep() {
    return step;
  }

  public void setStep(@Nullable Long step) {
    this.step = step;
  }

  public @Nullable Long getMaxStep() {
    return maxStep;
  }

  public void setMaxStep(@Nullable Long maxStep) {
    this.maxStep = maxStep;
  }

  public @Nullable Integer getOffset() {
    return offset;
  }

  public void setOffset(@Nullable Integer offset) {
    this.offset = offset;
  }

  public @Nullable Integer getStride() {
    return stride;
  }

  public void setStride(@Nullable Integer stride) {
    this.stride = stride;
  }

  public String getPrefix() {
    return prefix;
  }

  public void setPrefix(String prefix) {
    this.prefix = prefix;
  }
}
