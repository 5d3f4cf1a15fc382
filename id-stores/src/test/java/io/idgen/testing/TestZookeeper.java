package io.idgen.testing;

import java.io.File;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.retry.RetryNTimes;
import org.apache.zookeeper.ZooDefs.OpCode;
import org.apache.zookeeper.server.DataTree.ProcessTxnResult;
import org.apache.zookeeper.server.Request;
import org.apache.zookeeper.server.ServerCnxn.DisconnectReason;
import org.apache.zookeeper.server.ServerCnxnFactory;
import org.apache.zookeeper.server.ZooKeeperServer;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.springframework.util.FileSystemUtils;

/** A real server on loopback and a client of it, for the length of one test class. */
public final class TestZookeeper implements BeforeAllCallback, AfterAllCallback {

  private final AtomicInteger repliesToLose = new AtomicInteger();
  private File directory;
  private ZooKeeperServer server;
  private ServerCnxnFactory connections;
  private CuratorFramework client;

  @Override
  public void beforeAll(ExtensionContext context) throws Exception {
    directory = Files.createTempDirectory("test-zookeeper").toFile();
    server =
        new ZooKeeperServer(directory, directory, 2_000) {
          @Override
          public ProcessTxnResult processTxn(Request request) {
            ProcessTxnResult result = super.processTxn(request);
            if (request.type == OpCode.setData && repliesToLose.compareAndSet(1, 0)) {
              request.cnxn.close(DisconnectReason.IO_EXCEPTION);
            }
            return result;
          }
        };
    connections =
        ServerCnxnFactory.createFactory(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 100);
    connections.startup(server);
    client = builder().build();
    client.start();
    client.blockUntilConnected();
  }

  @Override
  public void afterAll(ExtensionContext context) throws Exception {
    client.close();
    connections.shutdown();
    server.getTxnLogFactory().close();
    FileSystemUtils.deleteRecursively(directory);
  }

  public String address() {
    return TestRedis.HOST + ":" + connections.getLocalPort();
  }

  public CuratorFrameworkFactory.Builder builder() {
    return CuratorFrameworkFactory.builder()
        .connectString(address())
        .retryPolicy(new RetryNTimes(5, 100));
  }

  public CuratorFramework client() {
    return client;
  }

  /** Makes the next change of a znode take effect, and then cuts its client off. */
  public void loseNextReply() {
    repliesToLose.set(1);
  }

  public void setVersion(String path, int version) {
    server.getZKDatabase().getNode(path).stat.setVersion(version);
  }
}
