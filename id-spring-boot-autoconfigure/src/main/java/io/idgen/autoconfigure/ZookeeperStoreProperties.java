package io.idgen.autoconfigure;

import org.jspecify.annotations.Nullable;

/** The settings of the ZooKeeper store. */
public final class ZookeeperStoreProperties {

  /**
   * Servers to connect to, such as "zk1:2181,zk2:2181". By default, the application's
   * CuratorFramework bean is used.
   */
  private @Nullable String connectString;

  /** Path under which the znodes are kept. */
  private String root = "/idgen";

  public @Nullable String getConnectString() {
    return connectString;
  }

  public void setConnectString(@Nullable String connectString) {
    this.connectString = connectString;
  }

  public String getRoot() {
    return root;
  }

  public void setRoot(String root) {
    this.root = root;
  }
}
