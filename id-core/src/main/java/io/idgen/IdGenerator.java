package io.idgen;

/**
 * Gives IDs that no other call in the namespace gets from this generator, in any process.
 *
 * <p>Within one process, a call that starts after another has returned gets a larger ID. IDs are
 * never negative. Any number of threads may call at once.
 */
public interface IdGenerator {

  /** The largest count that {@link #nextIds} accepts. */
  int MAX_BATCH = 10_000_000;

  /**
   * Returns a new ID.
   *
   * @throws IdUnavailableException if none could be had within a bounded wait
   */
  long nextId();

  /**
   * Returns {@code count} new IDs in ascending order. They need not be consecutive.
   *
   * @throws IllegalArgumentException if {@code count} is negative or above {@link #MAX_BATCH}
   * @throws IdUnavailableException if not all could be had; those already drawn are discarded
   */
  long[] nextIds(int count);

  /**
   * Returns a new ID as text: decimal, unless a format is configured.
   *
   * @throws IdUnavailableException if none could be had within a bounded wait
   */
  default String nextIdString() {
    return format().format(nextId());
  }

  /** Returns the form that {@link #nextIdString} writes, which also parses it back. */
  default IdFormat format() {
    return IdFormat.DECIMAL;
  }
}
