package io.idgen.support;

import java.time.Duration;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** All that a generator takes from its machine: clocks, chance and threads. */
public interface Host {

  /** Returns a reading of a clock that never steps, as {@link System#nanoTime} does. */
  long nanoTime();

  /** Returns the wall clock in epoch milliseconds. It may step either way. */
  long wallMillis();

  /** Returns quick randomness for the calling thread. */
  RandomGenerator random();

  /** Returns a token that no other process, nor a restored copy of this one, will ever get. */
  String newToken();

  /** Returns a name by which people can find this process. */
  String label();

  /** Waits about this long. An interrupt may end the wait early, and stays set. */
  void park(long nanos);

  /**
   * Runs a task that never blocks after a delay.
   *
   * @return false if the host is closed, so that the task will not run
   */
  boolean schedule(long delayNanos, Runnable task);

  /**
   * Runs a task that may wait for a store, on a thread that is not the caller's.
   *
   * @return false if the host is closed, so that the task will not run
   */
  boolean execute(Runnable task);

  /**
   * Runs one store call on a thread that is not the caller's, and waits for it. A call that is
   * given up may still reach the store later.
   *
   * @throws RuntimeException what the call threw, or that it took longer than {@code timeout}
   */
  <T> T call(Duration timeout, Supplier<T> storeCall);
}
