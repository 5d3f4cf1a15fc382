package io.idgen.support;

import java.time.Duration;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * All that a generator takes from its machine: clocks, chance and threads.
 *
 * <p>It is a class so that compiled code can read the clock without fetching the host from memory,
 * as a call through an interface must.
 */
public abstract class Host {

  /** Returns a reading of a clock that never steps, as {@link System#nanoTime} does. */
  public abstract long nanoTime();

  /** Returns the wall clock in epoch milliseconds. It may step either way. */
  public abstract long wallMillis();

  /** Returns quick randomness for the calling thread. */
  public abstract RandomGenerator random();

  /** Returns a token that no other process, nor a restored copy of this one, will ever get. */
  public abstract String newToken();

  /** Returns a name by which people can find this process. */
  public abstract String label();

  /**
   * Throws {@link StackOverflowError} if the caller's stack is nearly full. An overflow inside a
   * lock or an executor of the JDK's can leave it locked for good, and so hang every other caller.
   * A monitor needs no such care, but serves many threads worse.
   */
  public abstract void requireStack();

  /** Waits about this long. An interrupt may end the wait early, and stays set. */
  public abstract void park(long nanos);

  /**
   * Runs a task that never blocks after a delay.
   *
   * @return false if the host is closed, so that the task will not run
   */
  public abstract boolean schedule(long delayNanos, Runnable task);

  /**
   * Runs a task that may wait for a store, on a thread that is not the caller's.
   *
   * @return false if the host is closed, so that the task will not run
   */
  public abstract boolean execute(Runnable task);

  /**
   * Runs one store call on a thread that is not the caller's, and waits for it. A call that is
   * given up may still reach the store later.
   *
   * @throws RuntimeException what the call threw, or that it took longer than {@code timeout}
   */
  public abstract <T> T call(Duration timeout, Supplier<T> storeCall);
}
