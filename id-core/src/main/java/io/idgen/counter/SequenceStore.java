package io.idgen.counter;

import io.idgen.support.StoreKey;
import org.jspecify.annotations.Nullable;

/**
 * A fast store that may lose its data. It does two things beside a {@link CounterStore}: it counts
 * inside ranges which that store granted, and it keeps a second record of all ranges, in case that
 * store loses some.
 *
 * <p>Per counter it keeps a <em>generation</em>, which is new whenever its memory was broken. A new
 * generation holds no range. A client reads the generation first and fetches a range after that, so
 * the range lies above all that earlier generations can have counted through. It also keeps a
 * <em>mark</em>: the highest end of any range that was installed or claimed.
 *
 * <p>A call may reach the store late, or twice. Calls are made on an application's threads, so they
 * must end within 2.5 seconds and stay out of any transaction that the thread has open.
 */
public interface SequenceStore {

  /**
   * The answer to {@link #take}.
   *
   * @param inherited the count that this generation found when it began, or 0
   * @param taken whether the numbers were taken
   * @param after the numbers taken are those right above this
   * @param end the last number of the store's range
   * @param fetch whether this client has the turn to fetch
   */
  record Reply(
      String generation,
      long inherited,
      boolean taken,
      long after,
      long end,
      long mark,
      boolean fetch) {}

  /**
   * The answer to {@link #claim}.
   *
   * @param granted whether nobody had claimed any number of the range
   * @param mark the mark before this claim
   */
  record Claim(boolean granted, long mark) {}

  /**
   * Who calls.
   *
   * @param id names the process
   * @param store names its durable store; two services may share a counter's name by accident
   */
  record Client(String id, String store) {}

  /** For how long one client has the turn to fetch, so that others do not and cause a gap. */
  long FETCH_TURN_MILLIS = 2_000;

  /**
   * Atomically skips to {@code floor} and takes the next {@code width} numbers, if the range holds
   * that many and at least one, and none of them is above {@code limit}. If the range does not, or
   * fewer than {@code lowWater} would stay, a client that {@code canFetch} is given the turn to do
   * so, unless another has it.
   *
   * <p>For a client whose durable store has not yet had a range installed in this generation, the
   * range counts as empty: it may lie below numbers which that store granted earlier.
   *
   * @return null if this store cannot tell when its memory was broken, and so must not count
   */
  @Nullable Reply take(
      StoreKey counter,
      long floor,
      long width,
      long limit,
      long lowWater,
      Client client,
      boolean canFetch);

  /**
   * Makes counting go on in this range, and ends the turn to fetch. Does nothing if the generation
   * has changed, the range starts below the end of the last one, or a {@link #claim} of it would be
   * refused. A range that starts right at that end extends the last one; any other replaces it, as
   * does a durable store's first.
   */
  void install(StoreKey counter, String generation, CounterRange range, Client client);

  /**
   * Claims a range that the caller will count through by itself, and raises the mark to its end. No
   * number is granted twice. Clients fetch in one order and may claim in another, so a range that a
   * recent claim passed over is still granted. A claim that is refused changes nothing, and an
   * empty range only raises the mark.
   */
  Claim claim(StoreKey counter, CounterRange range);
}
