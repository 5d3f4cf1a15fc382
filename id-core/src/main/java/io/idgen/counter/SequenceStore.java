package io.idgen.counter;

import io.idgen.support.StoreKey;

/**
 * A fast store that may lose its data, and therefore counts only inside ranges that a {@link
 * CounterStore} granted.
 *
 * <p>Per counter it keeps a <em>generation</em>, which is new whenever its memory was broken. A new
 * generation holds no range. A client reads the generation first and fetches a range after that, so
 * the range lies above all that earlier generations can have counted through. A call may reach the
 * store late, or twice.
 *
 * <p>Calls are made on an application's threads, so they need a deadline of a few seconds and must
 * stay out of any transaction that the thread has open.
 */
public interface SequenceStore {

  /**
   * The answer to {@link #take}.
   *
   * @param taken whether the numbers were taken
   * @param after the numbers taken are those right above this
   * @param end the last number of the store's range
   * @param fetch whether this client has the turn to fetch
   */
  record Reply(String generation, boolean taken, long after, long end, boolean fetch) {}

  /** For how long one client has the turn to fetch, so that others do not and cause a gap. */
  long FETCH_TURN_MILLIS = 2_000;

  /**
   * Atomically skips to {@code floor} and takes the next {@code width} numbers, if the range holds
   * that many and at least one. If it does not, or fewer than {@code lowWater} stay, a client that
   * {@code canFetch} is given the turn to do so, unless another has it.
   */
  Reply take(
      StoreKey counter, long floor, long width, long lowWater, String client, boolean canFetch);

  /**
   * Makes counting go on in this range, and ends the turn to fetch. Does nothing if the generation
   * has changed, or the range starts below the end of the last one. A range that starts right at
   * that end extends the last one; any other replaces it.
   */
  void install(StoreKey counter, String generation, CounterRange range);
}
