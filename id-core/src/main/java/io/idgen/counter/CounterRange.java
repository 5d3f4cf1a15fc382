package io.idgen.counter;

/**
 * The numbers above {@code after}, up to and including {@code last}. It is shorter than was asked
 * for, or empty, only at the top of a counter's range.
 */
public record CounterRange(long after, long last) {

  /** Returns what a counter that stands at {@code value} gives next. */
  public static CounterRange after(long value, long floor, long count) {
    long after = Math.max(value, floor);
    return new CounterRange(after, after + Math.min(count, Long.MAX_VALUE - after));
  }

  /** Returns how many numbers it holds. */
  public long size() {
    return last - after;
  }
}
