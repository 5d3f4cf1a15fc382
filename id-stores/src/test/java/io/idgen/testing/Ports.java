package io.idgen.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** Finds loopback ports for the servers that tests start. */
public final class Ports {

  private static final int CLUSTER_BUS_OFFSET = 10_000;
  private static final Set<Integer> GIVEN = ConcurrentHashMap.newKeySet();

  private Ports() {}

  /**
   * Returns a port that is free, as is the one that a Redis Cluster node would use beside it. Both
   * lie below the ports that systems hand out, so a server that is down does not lose its own.
   */
  public static int free() {
    while (true) {
      int port = ThreadLocalRandom.current().nextInt(12_000, 12_000 + CLUSTER_BUS_OFFSET);
      if (GIVEN.add(port) && isFree(port) && isFree(port + CLUSTER_BUS_OFFSET)) {
        return port;
      }
    }
  }

  /** Binds without listening: a process that is being forked would keep a listener for a moment. */
  private static boolean isFree(int port) {
    try (Socket socket = new Socket()) {
      socket.setReuseAddress(true);
      socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
      return true;
    } catch (IOException taken) {
      return false;
    }
  }
}
