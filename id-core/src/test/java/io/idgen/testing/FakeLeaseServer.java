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
    NO_SINCE_CHECK
  }

  private final FakeWorld world;
  private final Sabotage sabotage;
  private Map<Integer, SlotRecord> records = new HashMap<>();
  private Map<Integer, SlotRecord> snapshot = Map.of();
  private boolean broken;
  private long since = PoolState.ALWAYS;
  private long clockOffset;
  private long latestShown;
  private long cursor;

  public FakeLeaseServer(FakeWorld world, Sabotage sabotage) {
    this.world = world;
    this.sabotage = sabotage;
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
    records = new HashMap<>(snapshot);
    broken = true;
  }

  public void wipe() {
    records = new HashMap<>();
    broken = true;
  }

  public Map<Integer, SlotRecord> records() {
    return records;
  }

  public LeaseStore over(FakeNetwork network) {
    return new LeaseStore() {
      @Override
      public PoolState read(StoreKey pool, Set<Integer> slots, long latestBelievable) {
        return network.send(() -> state(slots, latestBelievable));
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
    return new PoolState(now(), shownSince(), shown);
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
