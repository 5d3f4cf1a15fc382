package io.idgen.store.zookeeper;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.idgen.IdSetupException;
import io.idgen.counter.CounterStore;
import io.idgen.internal.support.SystemPlatform;
import io.idgen.lease.LeaseStore;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.retry.RetryOneTime;
import org.apache.zookeeper.client.ConnectStringParser;
import org.apache.zookeeper.common.PathUtils;

/**
 * The stores under one path in ZooKeeper. The constructors wait up to 10 s for a connection, or
 * throw {@link IdSetupException}. Close this after the generators.
 */
public final class ZookeeperStores implements AutoCloseable {

  private static final int CONNECT_SECONDS = 10;

  /** A silent server is left after two thirds of this. No znode depends on the session. */
  private static final int SESSION_MILLIS = 12_000;

  private static final int OPERATION_WAIT_MILLIS = 2_000;

  private final CuratorFramework client;
  private final boolean ownsClient;
  private final Znodes znodes;

  /** Keeps the znodes under {@code /idgen}, through a started client that the caller owns. */
  public ZookeeperStores(CuratorFramework client) {
    this(client, "/idgen");
  }

  /** Keeps the znodes under this root, through a started client that the caller owns. */
  public ZookeeperStores(CuratorFramework client, String root) {
    this(path(root), client, false);
  }

  /** Connects to servers such as {@code zk1:2181,zk2:2181} with a client of its own. */
  public ZookeeperStores(String connectString, String root) {
    this(path(root), start(connectString), true);
  }

  private ZookeeperStores(String root, CuratorFramework client, boolean ownsClient) {
    this.client = client;
    this.ownsClient = ownsClient;
    if (!connects(client)) {
      String address = client.getZookeeperClient().getCurrentConnectionString();
      close();
      throw new IdSetupException(
          "ZooKeeper at %s did not answer within %s s.".formatted(address, CONNECT_SECONDS),
          "Check that it is up, and idgen.zookeeper.connect-string or the CuratorFramework bean.");
    }
    znodes = new Znodes(client, root);
  }

  /** Returns the store of Snowflake leases. */
  public LeaseStore leases() {
    return new ZookeeperLeaseStore(znodes);
  }

  /** Returns the store of counters. */
  public CounterStore counters() {
    return new ZookeeperCounterStore(znodes);
  }

  /** Closes the client, unless it is the caller's. */
  @Override
  public void close() {
    if (ownsClient) {
      client.close();
    }
  }

  /** Returns the path with a slash before each part and none after the last. */
  private static String path(String typed) {
    String path = typed.strip().replaceFirst("^/?", "/").replaceFirst("/$", "");
    try {
      PathUtils.validatePath(path);
      if (!path.matches("[^\"'\\s]+")) {
        throw new IllegalArgumentException("it has a quote or a space");
      }
      return path;
    } catch (IllegalArgumentException e) {
      throw new IdSetupException(
          "idgen.zookeeper.root is '%s': %s.".formatted(typed, e.getMessage()),
          "Give a path such as /idgen.");
    }
  }

  private static CuratorFramework start(String typed) {
    String servers = typed.replaceAll("\\s", "");
    try {
      if (new ConnectStringParser(servers).getServerAddresses().isEmpty()) {
        throw new IllegalArgumentException("it names no server");
      }
    } catch (IllegalArgumentException e) {
      throw new IdSetupException(
          "idgen.zookeeper.connect-string is '%s': %s.".formatted(typed, e.getMessage()),
          "Give hosts and ports without a scheme or quotes, as in zk1:2181,zk2:2181.");
    }
    CuratorFramework client =
        CuratorFrameworkFactory.builder()
            .connectString(servers)
            .ensembleTracker(false) // The servers' names for each other may not resolve from here.
            .sessionTimeoutMs(SESSION_MILLIS)
            .connectionTimeoutMs(OPERATION_WAIT_MILLIS)
            .retryPolicy(new RetryOneTime(100))
            .threadFactory(SystemPlatform.threads("idgen-zookeeper-"))
            .build();
    client.start();
    return client;
  }

  private static boolean connects(CuratorFramework client) {
    try {
      return client.blockUntilConnected(CONNECT_SECONDS, SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
