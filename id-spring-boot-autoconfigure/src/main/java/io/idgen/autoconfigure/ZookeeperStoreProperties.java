package io.idgen.autoconfigure;

/** The settings of the ZooKeeper store. */
public final class ZookeeperStoreProperties {

  /** Path under which the znodes are kept. */
  private String root = "/idgen";

  public String getRoot() {
    return root;
  }

  public void setRoot(String root) {
    this.root = root;
  }
}
