package io.idgen.store.zookeeper;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.idgen.IdSetupException;
import io.idgen.internal.support.Futures;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.api.CuratorEvent;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.data.Stat;
import org.jspecify.annotations.Nullable;

/**
 * Persistent znodes of text under one root.
 *
 * <p>A read may come from a follower that is behind, and Curator repeats a write whose reply was
 * lost. {@link #swap} is safe from both, because it names the version that was read: it then
 * reports failure, even if its first attempt took effect.
 */
final class Znodes {

  private static final int ANY_VERSION = -1;
  private static final Duration LISTING_TIMEOUT = Duration.ofSeconds(3);

  /** One reading of a znode. */
  record Node(String text, Stat stat) {}

  private final CuratorFramework client;
  private final String root;

  /** The client's own namespace is ignored: applications that differ in it must still meet. */
  Znodes(CuratorFramework client, String root) {
    this.client = client.usingNamespace(null);
    this.root = root;
  }

  @Nullable Node read(String path) {
    return call(() -> {
      try {
        Stat stat = new Stat();
        return new Node(text(client.getData().storingStatIn(stat).forPath(root + path)), stat);
      } catch (KeeperException.NoNodeException absent) {
        return null;
      }
    });
  }

  /** Returns the text of each child by its name. The requests do not wait for each other. */
  Map<String, String> readChildren(String path) {
    List<String> names = call(() -> client.getChildren().forPath(root + path));
    Map<String, CompletableFuture<CuratorEvent>> replies = new HashMap<>();
    for (String name : names) {
      CompletableFuture<CuratorEvent> reply = new CompletableFuture<>();
      replies.put(name, reply);
      call(() ->
          client
              .getData()
              .inBackground((c, event) -> reply.complete(event))
              .forPath(root + path + "/" + name));
    }
    Map<String, String> texts = new HashMap<>();
    replies.forEach((name, reply) -> {
      CuratorEvent event = Futures.await(reply, LISTING_TIMEOUT);
      Code code = Code.get(event.getResultCode());
      if (code != Code.OK) {
        throw translate(KeeperException.create(code, event.getPath()));
      }
      texts.put(name, text(event.getData()));
    });
    return texts;
  }

  /**
   * Writes nothing to a znode, creating it if need be. That passes through the leader, so it brings
   * this session's reads up to date, and its result has a new version and the leader's clock.
   */
  Stat touch(String path) {
    return call(() -> {
      try {
        return client.setData().forPath(root + path, new byte[0]);
      } catch (KeeperException.NoNodeException absent) {
        swap(path, null, "");
        return client.setData().forPath(root + path, new byte[0]);
      }
    });
  }

  /** Writes a znode if it is still as it was read, and returns whether that is known to be so. */
  boolean swap(String path, @Nullable Node read, String text) {
    byte[] data = text.getBytes(UTF_8);
    return call(() -> {
      try {
        if (read == null) {
          client.create().creatingParentsIfNeeded().forPath(root + path, data);
        } else {
          replace(root + path, read.stat(), data);
        }
        return true;
      } catch (KeeperException.NodeExistsException | KeeperException.BadVersionException lost) {
        return false;
      }
    });
  }

  private void replace(String path, Stat read, byte[] data) throws Exception {
    if (read.getVersion() != ANY_VERSION) {
      client.setData().withVersion(read.getVersion()).forPath(path, data);
      return;
    }
    // After 2^32 writes, older servers reach the version that matches any. Of all who read it, only
    // one can create this child.
    client
        .transaction()
        .forOperations(
            client.transactionOp().create().forPath(path + "/wrap-" + read.getMzxid(), new byte[0]),
            client.transactionOp().setData().forPath(path, data));
  }

  private static String text(byte @Nullable [] data) {
    return data == null ? "" : new String(data, UTF_8);
  }

  private <T extends @Nullable Object> T call(Callable<T> operation) {
    try {
      return operation.call();
    } catch (Exception e) {
      throw translate(e);
    }
  }

  private RuntimeException translate(Exception e) {
    if (e instanceof InterruptedException) {
      Thread.currentThread().interrupt();
    }
    if (e instanceof KeeperException.NoAuthException) {
      return new IdSetupException(
          "ZooKeeper denies access: " + e.getMessage() + ".",
          "Let this client read, write and create under %s, or change idgen.zookeeper.root."
              .formatted(root),
          e);
    }
    return e instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
  }
}
