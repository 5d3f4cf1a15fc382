package io.idgen.internal.support;

/**
 * A generator's life in a process that can be paused, or saved and restored many times. The order
 * of calls is {@code start}, then any number of times {@code stop}, {@code forget}, {@code start}.
 */
public interface Restartable {

  /**
   * Gets ready to issue, unless it is running already.
   *
   * @throws io.idgen.IdSetupException if it cannot
   */
  void start();

  /**
   * Ends background work. What the generator holds stays usable, for code that runs at shutdown.
   */
  void stop();

  /** Drops all that the generator holds, since a copy of this process may hold the same. */
  void forget();
}
