package io.idgen.store.zookeeper;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolState;
import io.idgen.lease.SlotChange;
import io.idgen.testing.LeaseStoreContract;
import io.idgen.testing.TestZookeeper;
import java.util.List;
import org.apache.curator.framework.CuratorFramework;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ZookeeperLeaseStoreTest extends LeaseStoreContract {

  @RegisterExtension static final TestZookeeper zookeeper = new TestZookeeper();

  @Override
  protected LeaseStore store() {
    return new ZookeeperStores(zookeeper.client()).leases();
  }

  @Test
  void everyReadingHasTheTimeOfThatReading() {
    long first = readAll().now();
    while (System.currentTimeMillis() <= first) {
      Thread.onSpinWait();
    }

    assertThat(readAll().now()).isGreaterThan(first);
  }

  @Test
  void aRecordOutlivesItsHoldersSession() {
    try (CuratorFramework holder = zookeeper.builder().build()) {
      holder.start();
      new ZookeeperLeaseStore(new Znodes(holder, "/idgen"))
          .compareAndSet(pool, PoolState.ALWAYS, List.of(new SlotChange(1, null, record("a", 9))));
    }

    assertThat(readAll().records()).containsEntry(1, record("a", 9));
  }
}
