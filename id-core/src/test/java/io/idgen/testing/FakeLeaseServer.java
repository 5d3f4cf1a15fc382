package io.idgen.testing;

import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolState;
import io.idgen.lease.SlotChange;
import io.idgen.lease.SlotRecord;
import io.idgen.support.StoreKey;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A store for one pool that can lose its data and whose clock can step. Across a loss, its clock is
 * never further behind than the guarantees allow, but it goes right up to that limit.
 */
public final class FakeLeaseServer {

  /** A rule that the server can take away from its clients, to show that tests notice. */
  public enum Sabotage {
    NONE,
    /** Claims an unbroken memory, so that no floor applies. */
    NO_FLOOR,
    /** Reports a memory that began 2 s earlier, which takes the margin out of the floor. */
    NO_MARGIN,
    /** Writes even if its memory broke since the client read. */
    NO_SINCE_CHECK,
    /** Claims to vouch for a memory whose losses it cannot notice. */
    FALSELY_VOUCHES,
    /** Cannot vouch, and shows the time of the client's previous reading, from before its claim. */
    CLOCK_READ_EARLY;

    boolean needsUnnoticedLosses() {
      return compareTo(FALSELY_VOUCHES) >= 0;
    }
  }

  private final FakeWorld world;
  private final Sabotage sabotage;
  private Map<Integer, SlotRecord> records = new HashMap<>();
  private Map<Integer, SlotRecord> snapshot = Map.of();
  private boolean noticesLosses;
  private long shownBeforeLoss;
  private boolean broken;
  private long since = PoolState.ALWAYS;
  private long clockOffset;
  private long latestShown;
  private long cursor;

  public FakeLeaseServer(FakeWorld world, Sabotage sabotage) {
    this.world = world;
    this.sabotage = sabotage;
    noticesLosses = !sabotage.needsUnnoticedLosses();
  }

  /**
   * Makes it a store that cannot vouch, such as a database. Within the guarantees' limits, its
   * clock never falls behind what it showed before a loss, and losses are 14 s apart.
   */
  public void neverNoticeLosses() {
    noticesLosses = false;
  }

  public long now() {
    return world.millis() + clockOffset;
  }

  public void stepClock(long millis) {
    clockOffset += millis;
  }

  /** Sets the clock right, though not below anything it has shown. */
  public void mendClock() {
    clockOffset = Math.max(0, latestShown - world.millis());
  }

  public void snapshot() {
    snapshot = Map.copyOf(records);
  }

  public void rollBack() {
    loseAllBut(snapshot);
  }

  public void wipe() {
    loseAllBut(Map.of());
  }

  /** Returns a task that brings back the present memory as it is, as a proxy can. */
  public Runnable wayBack() {
    Map<Integer, SlotRecord> kept = Map.copyOf(records);
    long keptSince = since;
    return () -> {
      records = new HashMap<>(kept);
      since = keptSince;
    };
  }

  private void loseAllBut(Map<Integer, SlotRecord> kept) {
    if (noticesLosses) {
      broken = true;
    } else if (latestShown >= shownBeforeLoss + 14_000) {
      shownBeforeLoss = latestShown;
    } else {
      return;
    }
    records = new HashMap<>(kept);
  }

  public Map<Integer, SlotRecord> records() {
    return records;
  }

  public LeaseStore over(FakeNetwork network) {
    return new LeaseStore() {
      private long previousNow;

      @Override
      public PoolState read(StoreKey pool, Set<Integer> slots, long latestBelievable) {
        PoolState state = network.send(() -> state(slots, latestBelievable));
        long early = previousNow == 0 ? state.now() : previousNow;
        previousNow = state.now();
        return sabotage == Sabotage.CLOCK_READ_EARLY
            ? new PoolState(Math.min(early, state.now()), state.since(), state.records(), false)
            : state;
      }

      @Override
      public long nextCursor(StoreKey pool) {
        return network.send(() -> cursor++);
      }

      @Override
      public Set<Integer> compareAndSet(StoreKey pool, long since, List<SlotChange> changes) {
        return network.send(() -> write(since, changes));
      }

      @Override
      public String name() {
        return "the fake store";
      }
    };
  }

  private PoolState state(Set<Integer> slots, long latestBelievable) {
    if (broken) {
      long allowedBehind = latestShown < since + 14_000 ? 0 : 2_000;
      clockOffset += Math.max(0, Math.max(latestShown - allowedBehind, since + 1) - now());
    }
    clockOffset += Math.max(0, shownBeforeLoss - now());
    if (now() > latestBelievable) {
      return new PoolState(now(), now(), Map.of());
    }
    if (broken) {
      broken = false;
      since = now();
      cursor = world.random().nextInt(1 << 20);
    }
    latestShown = Math.max(latestShown, now());
    Map<Integer, SlotRecord> shown = new HashMap<>(records);
    if (!slots.isEmpty()) {
      shown.keySet().retainAll(slots);
    }
    boolean vouched = noticesLosses || sabotage == Sabotage.FALSELY_VOUCHES;
    return new PoolState(now(), shownSince(), shown, vouched);
  }

  private long shownSince() {
    return switch (sabotage) {
      case NO_FLOOR -> since % 1_000_000; // Still changes with each loss, but lies in 1970.
      case NO_MARGIN -> since - 2_000;
      default -> since;
    };
  }

  private Set<Integer> write(long expectedSince, List<SlotChange> changes) {
    Set<Integer> written = new HashSet<>();
    if (sabotage == Sabotage.NO_SINCE_CHECK || (!broken && expectedSince == shownSince())) {
      for (SlotChange change : changes) {
        if (Objects.equals(records.get(change.slot()), change.expected())) {
          records.put(change.slot(), change.replacement());
          written.add(change.slot());
        }
      }
    }
    return written;
  }
}
