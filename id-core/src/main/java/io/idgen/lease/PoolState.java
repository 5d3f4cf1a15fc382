package io.idgen.lease;

import java.util.Map;

/**
 * One reading of a pool. Times are epoch milliseconds on the store's clock.
 *
 * @param now the store's clock
 * @param since the time from which the store's memory is unbroken, or {@link #ALWAYS}
 * @param records the record of each slot that has one
 */
public record PoolState(long now, long since, Map<Integer, SlotRecord> records) {

  /** The {@code since} of a store that never loses a write. */
  public static final long ALWAYS = 0;
}
