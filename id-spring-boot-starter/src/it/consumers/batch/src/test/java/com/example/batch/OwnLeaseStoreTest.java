package com.example.batch;

import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolState;
import io.idgen.lease.SlotChange;
import io.idgen.lease.SlotRecord;
import io.idgen.support.StoreKey;
import io.idgen.testing.LeaseStoreContract;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A user's own store compiles against the published types, and inherits the published contract. */
class OwnLeaseStoreTest extends LeaseStoreContract {

  private final LeaseStore store = new MapStore();

  @Override
  protected LeaseStore store() {
    return store;
  }

  private static final class MapStore implements LeaseStore {

    private final Map<StoreKey, Map<Integer, SlotRecord>> pools = new HashMap<>();
    private long cursor;

    @Override
    public synchronized PoolState read(StoreKey pool, Set<Integer> slots, long latestBelievable) {
      Map<Integer, SlotRecord> records = new HashMap<>(pools.getOrDefault(pool, Map.of()));
      records.keySet().removeIf(slot -> !slots.isEmpty() && !slots.contains(slot));
      return new PoolState(System.currentTimeMillis(), PoolState.ALWAYS, records);
    }

    @Override
    public synchronized long nextCursor(StoreKey pool) {
      return ++cursor;
    }

    @Override
    public synchronized Set<Integer> compareAndSet(
        StoreKey pool, long since, List<SlotChange> changes) {
      Map<Integer, SlotRecord> records = pools.computeIfAbsent(pool, key -> new HashMap<>());
      Set<Integer> written = new HashSet<>();
      for (SlotChange change : changes) {
        if (since == PoolState.ALWAYS
            && Objects.equals(records.get(change.slot()), change.expected())) {
          records.put(change.slot(), change.replacement());
          written.add(change.slot());
        }
      }
      return written;
    }

    @Override
    public String name() {
      return "a map";
    }
  }
}
