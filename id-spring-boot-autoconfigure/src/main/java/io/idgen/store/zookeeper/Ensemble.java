package io.idgen.store.zookeeper;

import static java.util.concurrent.TimeUnit.SECONDS;

import io.idgen.IdSetupException;
import io.idgen.autoconfigure.ZookeeperStoreProperties;
import io.idgen.support.SystemHost;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.imps.CuratorFrameworkState;
import org.apache.curator.retry.RetryOneTime;
import org.apache.zookeeper.client.ConnectStringParser;
import org.apache.zookeeper.common.PathUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;

/**
 * The connection to ZooKeeper: the application's client, or one of the starter's own. That one is
 * no bean, so that it changes nothing for libraries that look for a {@link CuratorFramework}.
 */
final class Ensemble implements AutoCloseable {

  private static final int CONNECT_SECONDS = 10;

  /** A silent server is left after two thirds of this. No znode depends on the session. */
  private static final int SESSION_MILLIS = 12_000;

  private static final int OPERATION_WAIT_MILLIS = 2_000;

  private final @Nullable CuratorFramework own;
  private final Znodes znodes;

  Ensemble(ZookeeperStoreProperties properties, ObjectProvider<CuratorFramework> beans) {
    String root = root(properties.getRoot());
    String servers = properties.getConnectString();
    own = servers == null || servers.isBlank() ? null : start(servers);
    CuratorFramework client = own != null ? own : beans.getIfUnique();
    if (client == null || client.getState() != CuratorFrameworkState.STARTED) {
      throw new IdSetupException(
          "The ZooKeeper store has no idgen.zookeeper.connect-string, and the application has no"
              + " single CuratorFramework bean that is started.",
          "Set idgen.zookeeper.connect-string, as in zk1:2181,zk2:2181, or provide such a bean. In"
              + " tests, set idgen.lease-store and idgen.counter-store to memory.");
    }
    if (!connects(client)) {
      String address = client.getZookeeperClient().getCurrentConnectionString();
      close(own);
      throw new IdSetupException(
          "ZooKeeper at %s did not answer within %s s.".formatted(address, CONNECT_SECONDS),
          "Check that it is up, and idgen.zookeeper.connect-string or the CuratorFramework bean.");
    }
    znodes = new Znodes(client, root);
  }

  Znodes znodes() {
    return znodes;
  }

  @Override
  public void close() {
    close(own);
  }

  private static void close(@Nullable CuratorFramework client) {
    if (client != null) {
      client.close();
    }
  }

  /** Returns the path with a slash before each part and none after the last. */
  private static String root(String typed) {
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
            .threadFactory(SystemHost.threads("idgen-zookeeper-"))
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
