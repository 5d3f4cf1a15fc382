package io.idgen.internal.support;

import java.time.Duration;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Hands a generator what it takes from its process, so that tests can simulate each part. */
public interface Platform {

  Clock clock();

  /** Returns quick randomness for the calling thread. */
  RandomGenerator random();

  /** Returns a token that no other process, nor a restored copy of this one, will ever get. */
  String newToken();

  /** Returns a name by which people can find this process. */
  String processName();

  /** Makes a job whose task may wait for a store. */
  Job newJob(LongSupplier task);

  /**
   * Makes a job that may wait for a store that is down, without delaying those of {@link #newJob}.
   */
  default Job newCheck(LongSupplier task) {
    return newJob(task);
  }

  /** Makes a job whose task never waits, and that no hanging store can delay. */
  Job newTimer(LongSupplier task);

  /**
   * Runs one store call on a thread that is not the caller's, and waits for it. A call that is
   * given up may still reach the store later.
   *
   * @throws RuntimeException what the call threw, or that it took longer than {@code timeout}
   */
  <T> T call(Duration timeout, Supplier<T> storeCall);

  /**
   * Does what {@link #call} does, for a call that ends by itself within seconds. It never has to
   * wait for a thread, however many another store is holding.
   */
  default <T> T callBrief(Duration timeout, Supplier<T> storeCall) {
    return call(timeout, storeCall);
  }
}
