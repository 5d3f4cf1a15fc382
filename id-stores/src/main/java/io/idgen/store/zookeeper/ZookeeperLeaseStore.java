package io.idgen.store.zookeeper;

import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolState;
import io.idgen.lease.SlotChange;
import io.idgen.lease.SlotRecord;
import io.idgen.store.zookeeper.Znodes.Node;
import io.idgen.support.StoreKey;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Keeps each slot's record in a child of the pool's znode. They are persistent: a record must
 * outlive its holder's session, since the holder may still be using its grant.
 */
final class ZookeeperLeaseStore implements LeaseStore {

  private final Znodes znodes;

  ZookeeperLeaseStore(Znodes znodes) {
    this.znodes = znodes;
  }

  @Override
  public PoolState read(StoreKey pool, Set<Integer> slots, long latestBelievable) {
    long now = znodes.touch(path(pool)).getMtime();
    Map<Integer, SlotRecord> records = new HashMap<>();
    if (slots.isEmpty()) {
      znodes
          .readChildren(path(pool))
          .forEach((slot, text) -> records.put(Integer.valueOf(slot), SlotRecord.decode(text)));
    }
    for (int slot : slots) {
      Node node = znodes.read(path(pool) + "/" + slot);
      if (node != null) {
        records.put(slot, SlotRecord.decode(node.text()));
      }
    }
    return new PoolState(now, PoolState.ALWAYS, records);
  }

  @Override
  public long nextCursor(StoreKey pool) {
    return Integer.toUnsignedLong(znodes.touch("/cursors/" + pool.encoded()).getVersion());
  }

  @Override
  public Set<Integer> compareAndSet(StoreKey pool, long since, List<SlotChange> changes) {
    Set<Integer> written = new HashSet<>();
    for (SlotChange change : changes) {
      if (since == PoolState.ALWAYS && apply(path(pool) + "/" + change.slot(), change)) {
        written.add(change.slot());
      }
    }
    return written;
  }

  @Override
  public String name() {
    return "ZooKeeper";
  }

  private boolean apply(String path, SlotChange change) {
    Node node = znodes.read(path);
    SlotRecord current = node == null ? null : SlotRecord.decode(node.text());
    return Objects.equals(current, change.expected())
        && znodes.swap(path, node, change.replacement().encode());
  }

  private static String path(StoreKey pool) {
    return "/leases/" + pool.encoded();
  }
}
