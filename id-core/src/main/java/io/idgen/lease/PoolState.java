package io.idgen.lease;

import java.util.Map;

/**
 * One reading of a pool. Times are epoch milliseconds on the store's clock.
 *
 * @param now the store's clock
 * @param since the time from which the store's memory is unbroken, or {@link #ALWAYS}
 * @param records the record of each slot that has one
 * @param vouched whether the store would know of any loss of data, and move {@code since}. If not,
 *     each holder treats its own arrival as a loss, and {@code now} must have been read with the
 *     records or after them.
 */
public record PoolState(long now, long since, Map<Integer, SlotRecord> records, boolean vouched) {

  /** Makes the reading of a store that vouches for its memory. */
  public PoolState(long now, long since, Map<Integer, SlotRecord> records) {
    this(now, since, records, true);
  }

  /** The {@code since} of a store that knows of no loss. */
  public static final long ALWAYS = 0;
}
