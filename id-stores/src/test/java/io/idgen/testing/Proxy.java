package io.idgen.testing;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * A network path to a loopback port that can fall silent. A connection that has met the silence
 * stays open and dead for ever, as behind a firewall that has forgotten it.
 */
public final class Proxy implements AutoCloseable {

  private volatile int target;
  private final ServerSocket listener;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();

  /** Even while bytes pass. A connection works only in the era in which it was made. */
  private volatile int era;

  private volatile Duration firstBytesDelay = Duration.ZERO;

  public Proxy(int target) throws IOException {
    this.target = target;
    listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    threads.execute(this::accept);
  }

  public int port() {
    return listener.getLocalPort();
  }

  /** Makes new connections take this long before they carry anything. */
  public void slowDownConnecting(Duration delay) {
    firstBytesDelay = delay;
  }

  /** Leads new connections to another port, as a changed DNS name or a moved address does. */
  public void moveTo(int port) {
    target = port;
  }

  public synchronized void silence() {
    era |= 1;
  }

  /** Lets new connections through. */
  public synchronized void restore() {
    era += era % 2;
  }

  public void resetConnections() {
    sockets.forEach(this::drop);
  }

  @Override
  public void close() throws IOException {
    listener.close();
    resetConnections();
    threads.shutdownNow();
  }

  private void accept() {
    while (!listener.isClosed()) {
      Socket client = null;
      try {
        client = listener.accept();
        sockets.add(client);
        int born = era;
        if (born % 2 == 0) {
          link(client, new Socket(listener.getInetAddress(), target), born);
        }
      } catch (IOException closedOrTargetDown) {
        drop(client);
      }
    }
  }

  private void link(Socket client, Socket server, int born) {
    sockets.add(server);
    threads.execute(() -> pump(client, server, born));
    threads.execute(() -> pump(server, client, born));
  }

  private void pump(Socket from, Socket to, int born) {
    try {
      Thread.sleep(firstBytesDelay.toMillis());
      to.setTcpNoDelay(true);
      InputStream in = from.getInputStream();
      byte[] buffer = new byte[8192];
      for (int count; (count = in.read(buffer)) > 0 && era == born; ) {
        to.getOutputStream().write(buffer, 0, count);
      }
    } catch (IOException | InterruptedException ended) {
      // The same as the end of the stream.
    }
    if (era == born) {
      drop(from);
      drop(to);
    }
  }

  private void drop(Socket socket) {
    try (socket) {
      sockets.removeIf(known -> known == socket);
    } catch (IOException alreadyBroken) {
      // Nothing is left to close.
    }
  }
}
