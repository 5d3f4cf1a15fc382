package io.idgen.counter;

/** A count that all processes share. One thread at a time takes from it. */
interface Count {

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
