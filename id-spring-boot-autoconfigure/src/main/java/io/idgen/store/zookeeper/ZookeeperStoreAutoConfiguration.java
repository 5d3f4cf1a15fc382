package io.idgen.store.zookeeper;

import io.idgen.autoconfigure.ConditionalOnStore;
import io.idgen.autoconfigure.ConditionalOnStore.Use;
import io.idgen.autoconfigure.IdgenProperties;
import io.idgen.autoconfigure.StoreType;
import io.idgen.counter.CounterStore;
import io.idgen.lease.LeaseStore;
import org.apache.curator.framework.CuratorFramework;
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

  @Bean
  @Lazy
  Ensemble idgenEnsemble(IdgenProperties properties, ObjectProvider<CuratorFramework> clients) {
    return new Ensemble(properties.getZookeeper(), clients);
  }

  @Bean
  @ConditionalOnStore(value = StoreType.ZOOKEEPER, use = Use.LEASES)
  @ConditionalOnMissingBean
  LeaseStore idgenZookeeperLeaseStore(Ensemble ensemble) {
    return new ZookeeperLeaseStore(ensemble.znodes());
  }

  @Bean
  @ConditionalOnStore(value = StoreType.ZOOKEEPER, use = Use.COUNTERS)
  @ConditionalOnMissingBean
  CounterStore idgenZookeeperCounterStore(Ensemble ensemble) {
    return new ZookeeperCounterStore(ensemble.znodes());
  }
}
