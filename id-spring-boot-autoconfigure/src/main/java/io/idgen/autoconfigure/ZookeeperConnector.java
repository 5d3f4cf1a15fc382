package io.idgen.autoconfigure;

import io.idgen.IdSetupException;
import io.idgen.store.zookeeper.ZookeeperStores;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.imps.CuratorFrameworkState;
import org.springframework.beans.factory.BeanFactory;

/** Chooses the client that the {@code idgen.zookeeper} settings ask for. */
final class ZookeeperConnector {

  private ZookeeperConnector() {}

  /** The starter's own client is no bean, so libraries that look for one see no change. */
  static ZookeeperStores connect(IdgenProperties.Zookeeper zookeeper, BeanFactory beans) {
    String servers = zookeeper.connectString();
    if (servers != null && !servers.isBlank()) {
      return new ZookeeperStores(servers, zookeeper.root());
    }
    CuratorFramework client = beans.getBeanProvider(CuratorFramework.class).getIfUnique();
    if (client == null || client.getState() != CuratorFrameworkState.STARTED) {
      throw new IdSetupException(
          "The ZooKeeper store has no idgen.zookeeper.connect-string, and the application has no"
              + " single CuratorFramework bean that is started.",
          "Set idgen.zookeeper.connect-string, as in zk1:2181,zk2:2181, or provide such a bean. In"
              + " tests, set idgen.lease-store and idgen.counter-store to memory.");
    }
    return new ZookeeperStores(client, zookeeper.root());
  }
}
