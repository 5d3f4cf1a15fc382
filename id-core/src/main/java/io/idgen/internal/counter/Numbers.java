package io.idgen.internal.counter;

import io.idgen.internal.support.Wait;

/** One count that all processes share, and from which they take in strict order. */
interface Numbers {

  /**
   * Takes a range that holds {@code howMany} of this site's numbers, all above {@code above}, and
   * returns the number below it.
   *
   * @throws io.idgen.IdUnavailableException if that is not possible within the wait
   */
  long take(long above, int howMany, Wait wait);

  /** Gets ready for the first call without using up a number. Throws if the durable store fails. */
  void prepare(long above);

  /** Asks the stores how they are, and repairs a loss. */
  void check();

  /** Returns the highest number that this process knows to be taken or skipped. */
  long position();

  /** Returns the status, given that only numbers above {@code above}, up to {@code last}, count. */
  CounterStatus status(String type, long issued, long above, long last);
}
