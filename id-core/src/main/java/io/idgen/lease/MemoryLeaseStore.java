package io.idgen.lease;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.idgen.support.StoreKey;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** A store for tests. It keeps apart only the generators that share this object. */
public final class MemoryLeaseStore implements LeaseStore {

  private final LongSupplier clock;
  private final AtomicLong cursor = new AtomicLong(ThreadLocalRandom.current().nextInt(1 << 30));
  private final Map<String, Map<Integer, SlotRecord>> pools = new ConcurrentHashMap<>();

  /** Makes a store whose clock starts at the host's wall clock and does not follow its steps. */
  public MemoryLeaseStore() {
    long offset = System.currentTimeMillis() - NANOSECONDS.toMillis(System.nanoTime());
    clock = () -> offset + NANOSECONDS.toMillis(System.nanoTime());
  }

  /** Makes a store on a clock of epoch milliseconds. */
  public MemoryLeaseStore(LongSupplier clock) {
    this.clock = clock;
  }

  @Override
  public PoolState read(StoreKey pool, Set<Integer> slots, long latestBelievable) {
    long now = clock.getAsLong();
    Map<Integer, SlotRecord> records = new HashMap<>(records(pool));
    if (!slots.isEmpty()) {
      records.keySet().retainAll(slots);
    }
    return new PoolState(now, PoolState.ALWAYS, records);
  }

  @Override
  public long nextCursor(StoreKey pool) {
    return cursor.incrementAndGet();
  }

  @Override
  public Set<Integer> compareAndSet(StoreKey pool, long since, List<SlotChange> changes) {
    Set<Integer> written = new HashSet<>();
    for (SlotChange change : changes) {
      records(pool)
          .compute(
              change.slot(),
              (slot, current) -> {
                if (since != PoolState.ALWAYS || !Objects.equals(current, change.expected())) {
                  return current;
                }
                written.add(slot);
                return change.replacement();
              });
    }
    return written;
  }

  @Override
  public String name() {
    return "memory";
  }

  private Map<Integer, SlotRecord> records(StoreKey pool) {
    return pools.computeIfAbsent(pool.encoded(), key -> new ConcurrentHashMap<>());
  }
}
