package io.idgen.internal.lease;

import io.idgen.lease.SlotRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The ticks that one holder may write, per slot. Immutable; reading it allocates nothing. */
public final class Grants {

  /** Returned in place of a tick when no granted one is left. */
  public static final long NO_TICK = Long.MAX_VALUE;

  /** Returned in place of a slot when no granted one is left. */
  public static final int NO_SLOT = -1;

  /** How many granted ticks the mere passing of time leaves unspent. */
  public static final long RESERVE_TICKS = 5_000;

  static final Grants EMPTY = new Grants(List.of());

  private record Grant(int slot, long from, long until) {}

  /** In ascending order of slot. */
  private final Grant[] grants;

  /** The ticks granted on any slot, as disjoint spans in ascending order. */
  private final Grant[] spans;

  private final long lastTickBeforeReserve;

  private Grants(List<Grant> unsorted) {
    grants = unsorted.stream().sorted(Comparator.comparingInt(Grant::slot)).toArray(Grant[]::new);
    spans = union(unsorted);
    lastTickBeforeReserve = findLastTickBeforeReserve(spans);
  }

  /** Returns the clock's tick, or the last tick before the reserve if the clock has passed that. */
  public long clockShortOfReserve(long clockTick) {
    return Math.min(clockTick, lastTickBeforeReserve);
  }

  /** Returns the first granted tick at or after this one, or {@link #NO_TICK}. */
  public long firstTickFrom(long tick) {
    for (Grant span : spans) {
      if (span.until > tick) {
        return Math.max(span.from, tick);
      }
    }
    return NO_TICK;
  }

  /** Returns the lowest slot above this one on which the tick is granted, or {@link #NO_SLOT}. */
  public int slotAfter(int slot, long tick) {
    for (Grant grant : grants) {
      if (grant.slot > slot && grant.from <= tick && tick < grant.until) {
        return grant.slot;
      }
    }
    return NO_SLOT;
  }

  /** Returns how many distinct ticks after this one are granted. */
  public long ticksAfter(long tick) {
    long count = 0;
    for (Grant span : spans) {
      count += Math.max(0, span.until - Math.max(span.from, tick + 1));
    }
    return count;
  }

  /**
   * Returns these grants and one more, without those that have ended and are not needed as reserve.
   */
  Grants with(int slot, SlotRecord record, long clockTick) {
    long from = record.from();
    long until = record.until();
    List<Grant> kept = new ArrayList<>();
    for (Grant grant : grants) {
      if (grant.slot == slot && grant.from <= until && from <= grant.until) {
        from = Math.min(from, grant.from);
        until = Math.max(until, grant.until);
      } else if (grant.until > clockShortOfReserve(clockTick)) {
        kept.add(grant);
      }
    }
    kept.add(new Grant(slot, from, until));
    return new Grants(kept);
  }

  private static Grant[] union(List<Grant> grants) {
    List<Grant> spans = new ArrayList<>();
    for (Grant grant : grants.stream().sorted(Comparator.comparingLong(Grant::from)).toList()) {
      int last = spans.size() - 1;
      if (last >= 0 && grant.from <= spans.get(last).until) {
        Grant span = spans.get(last);
        spans.set(last, new Grant(NO_SLOT, span.from, Math.max(span.until, grant.until)));
      } else {
        spans.add(grant);
      }
    }
    return spans.toArray(Grant[]::new);
  }

  private static long findLastTickBeforeReserve(Grant[] spans) {
    long needed = RESERVE_TICKS + 1;
    for (int i = spans.length - 1; i >= 0; i--) {
      long length = spans[i].until - spans[i].from;
      if (length >= needed) {
        return spans[i].until - needed;
      }
      needed -= length;
    }
    return 0;
  }
}
