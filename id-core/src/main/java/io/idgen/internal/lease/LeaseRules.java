package io.idgen.internal.lease;

import io.idgen.lease.PoolState;
import io.idgen.lease.SlotChange;
import io.idgen.lease.SlotRecord;
import org.jspecify.annotations.Nullable;

/**
 * Which ticks of a slot may be granted, so that no two grants ever overlap.
 *
 * <p>While a store remembers, each grant starts where the slot's last one ended. When it has lost
 * its memory, grants start at a floor that no forgotten grant can reach, because none was ever made
 * further than the horizon ahead. Every holder of a pool must use the same two constants, so they
 * are part of the stored format.
 *
 * <p>A store that cannot vouch for its memory may have lost it at any time. A holder there first
 * {@linkplain #claimEmpty claims} a slot without a grant, and counts the floor from when it saw
 * that record: from then on nobody else is granted the slot, unless a loss removes the record,
 * which it will see.
 */
final class LeaseRules {

  /** How far ahead of the store's clock a grant reaches. */
  static final long HORIZON = 10_000;

  /** How far the store's clock may fall back across a loss of data. */
  static final long MARGIN = 2_000;

  private LeaseRules() {}

  static boolean mayTake(PoolState pool, int slot, String owner) {
    SlotRecord record = pool.records().get(slot);
    return record == null || !record.isLiveAt(pool.now()) || record.owner().equals(owner);
  }

  static boolean holds(PoolState pool, int slot, String owner) {
    SlotRecord record = pool.records().get(slot);
    return record != null && record.isLiveAt(pool.now()) && record.owner().equals(owner);
  }

  /** Returns the write of an empty record, which holds a slot and grants nothing. */
  static SlotChange claimEmpty(PoolState pool, int slot, String owner, String terms, String host) {
    SlotRecord record = pool.records().get(slot);
    long until = Math.max(record == null ? 0 : record.until(), pool.now() + HORIZON);
    return new SlotChange(slot, record, new SlotRecord(owner, until, until, terms, host));
  }

  /** Returns the write that claims or renews a slot, or null if there is no tick to grant yet. */
  static @Nullable SlotChange extend(
      PoolState pool, long since, int slot, String owner, String terms, String host) {
    SlotRecord record = pool.records().get(slot);
    long floor = since + HORIZON + MARGIN;
    long ceiling = pool.now() + HORIZON + (pool.now() < floor ? MARGIN : 0);
    long start = record == null ? floor : Math.max(record.until(), floor);
    if (ceiling <= start) {
      return null;
    }
    // An unbroken grant keeps its start, so that its holder can learn of a write whose reply it
    // lost.
    long from =
        record != null && record.owner().equals(owner) && start == record.until()
            ? record.from()
            : start;
    return new SlotChange(slot, record, new SlotRecord(owner, from, ceiling, terms, host));
  }
}
