package io.idgen.autoconfigure.store;

import io.idgen.IdSetupException;
import io.idgen.autoconfigure.ConditionalOnStore;
import io.idgen.autoconfigure.ConditionalOnStore.Use;
import io.idgen.autoconfigure.IdgenProperties;
import io.idgen.autoconfigure.StoreType;
import io.idgen.counter.CounterStore;
import io.idgen.lease.LeaseStore;
import io.idgen.store.zookeeper.ZookeeperStores;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.imps.CuratorFrameworkState;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;

/** Sets up the stores in ZooKeeper. */
@AutoConfiguration
@ConditionalOnClass(CuratorFramework.class)
@ConditionalOnStore(StoreType.ZOOKEEPER)
public final class ZookeeperStoreAutoConfiguration {

  ZookeeperStoreAutoConfiguration() {}

  /** The starter's own client is no bean, so libraries that look for one see no change. */
  @Bean
  @Lazy
  ZookeeperStores idgenZookeeperStores(
      IdgenProperties properties, ObjectProvider<CuratorFramework> clients) {
    IdgenProperties.Zookeeper zookeeper = properties.zookeeper();
    String servers = zookeeper.connectString();
    if (servers != null && !servers.isBlank()) {
      return new ZookeeperStores(servers, zookeeper.root());
    }
    CuratorFramework client = clients.getIfUnique();
    if (client == null || client.getState() != CuratorFrameworkState.STARTED) {
      throw new IdSetupException(
          "The ZooKeeper store has no idgen.zookeeper.connect-string, and the application has no"
              + " single CuratorFramework bean that is started.",
          "Set idgen.zookeeper.connect-string, as in zk1:2181,zk2:2181, or provide such a bean. In"
              + " tests, set idgen.lease-store and idgen.counter-store to memory.");
    }
    return new ZookeeperStores(client, zookeeper.root());
  }

  @Bean
  @ConditionalOnStore(value = StoreType.ZOOKEEPER, use = Use.LEASES)
  @ConditionalOnMissingBean
  LeaseStore idgenZookeeperLeaseStore(ZookeeperStores zookeeper) {
    return zookeeper.leases();
  }

  @Bean
  @ConditionalOnStore(value = StoreType.ZOOKEEPER, use = Use.COUNTERS)
  @ConditionalOnMissingBean
  CounterStore idgenZookeeperCounterStore(ZookeeperStores zookeeper) {
    return zookeeper.counters();
  }
}
