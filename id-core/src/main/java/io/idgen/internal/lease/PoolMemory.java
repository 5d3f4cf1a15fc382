package io.idgen.internal.lease;

import io.idgen.lease.PoolState;
import io.idgen.lease.SlotRecord;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What one holder can tell about its store's memory: from when it is unbroken for each slot, and
 * whether it has lost a write. It is given every reading, in order.
 */
final class PoolMemory {

  private final String owner;

  /** The last record that the store acknowledged for each slot. */
  private final Map<Integer, SlotRecord> written = new HashMap<>();

  /** For each slot, the time of the first of an unbroken series of readings that show it held. */
  private final Map<Integer, Long> heldSince = new HashMap<>();

  private @Nullable PoolState previous;

  /** When the store last came back with an older memory, as it does when a proxy moves a key. */
  private long olderMemoryReturnedAt = PoolState.ALWAYS;

  PoolMemory(String owner) {
    this.owner = owner;
  }

  /**
   * Takes a reading of these slots, or of all if there are none.
   *
   * @return whether it shows that the store has lost a write of this holder's
   */
  boolean update(PoolState pool, Set<Integer> slots) {
    PoolState before = previous;
    previous = pool;
    boolean changed = before != null && before.since() != pool.since();
    // After a real loss, since is later than the previous reading. If not, an old memory is back.
    if (before != null && changed && pool.since() < before.now()) {
      olderMemoryReturnedAt = pool.now();
    }

    Predicate<Integer> read = slot -> slots.isEmpty() || slots.contains(slot);
    heldSince.keySet().removeIf(slot -> read.test(slot) && !LeaseRules.holds(pool, slot, owner));
    for (int slot : pool.records().keySet()) {
      if (!pool.vouched() && LeaseRules.holds(pool, slot, owner)) {
        heldSince.putIfAbsent(slot, pool.now());
      }
    }

    boolean lost =
        written.entrySet().stream()
            .anyMatch(
                e -> read.test(e.getKey()) && isLost(pool, e.getKey(), e.getValue(), changed));
    written
        .keySet()
        .removeIf(slot -> lost || (read.test(slot) && !LeaseRules.holds(pool, slot, owner)));
    return lost;
  }

  void acknowledged(int slot, SlotRecord record) {
    written.put(slot, record);
  }

  /**
   * Returns the time from which the store remembers every grant of a slot, as of the last reading.
   * Returns null if that is unknown, because the store cannot vouch and the slot is not yet held.
   */
  @Nullable Long since(PoolState pool, int slot) {
    Long own = heldSince.get(slot);
    if (own == null && !pool.vouched()) {
      return null;
    }
    return Math.max(Math.max(pool.since(), olderMemoryReturnedAt), own == null ? 0 : own);
  }

  /** A new {@code since} alone is no loss: a backup of Redis changes it, too. */
  private boolean isLost(PoolState pool, int slot, SlotRecord mine, boolean sinceChanged) {
    SlotRecord found = pool.records().get(slot);
    if (found == null || found.until() < mine.until()) {
      return true;
    }
    return !found.owner().equals(owner) && (sinceChanged || mine.isLiveAt(pool.now()));
  }
}
