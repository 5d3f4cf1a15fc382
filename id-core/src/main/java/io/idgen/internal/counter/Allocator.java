package io.idgen.internal.counter;

/** Takes numbers from a counter that all processes share. One thread at a time calls it. */
interface Allocator {

  /**
   * Takes {@code width} consecutive numbers above {@code floor}, and returns the number below them.
   *
   * @throws io.idgen.IdUnavailableException if that is not possible within a bounded wait
   */
  long take(long floor, long width);

  /** Makes sure that the stores can be reached, without using up a number. */
  void prepare(long floor);

  CounterStatus status(String type, long issued);
}
