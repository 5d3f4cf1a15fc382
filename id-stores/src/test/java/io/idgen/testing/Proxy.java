package io.idgen.testing;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * A network path to a loopback port that can fall silent. A connection that has met the silence
 * stays open and dead for ever, as behind a firewall that has forgotten it.
 */
public final class Proxy implements AutoCloseable {

  /** Reads the next piece of what a client sends, and returns what the server is to get for it. */
  public interface Requests {
    byte[] next(BufferedInputStream in) throws IOException;
  }

  private final Requests requests;
  private volatile int target;
  private final ServerSocket listener;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final ScheduledExecutorService late = Executors.newSingleThreadScheduledExecutor();
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();

  /** Even while bytes pass. A connection works only in the era in which it was made. */
  private volatile int era;

  private volatile Duration firstBytesDelay = Duration.ZERO;
  private volatile Duration latency = Duration.ZERO;

  public Proxy(int target) throws IOException {
    this(target, Proxy::unchanged);
  }

  public Proxy(int target, Requests requests) throws IOException {
    this.target = target;
    this.requests = requests;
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

  /** Makes all bytes arrive this much later, in each direction. Call it before any are sent. */
  public void addLatency(Duration eachWay) {
    latency = eachWay;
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
    late.shutdownNow();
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
    threads.execute(() -> pump(client, server, born, requests));
    threads.execute(() -> pump(server, client, born, Proxy::unchanged));
  }

  private void pump(Socket from, Socket to, int born, Requests reader) {
    try {
      Thread.sleep(firstBytesDelay.toMillis());
      to.setTcpNoDelay(true);
      BufferedInputStream in = new BufferedInputStream(from.getInputStream());
      for (byte[] bytes = reader.next(in);
          bytes.length > 0 && era == born;
          bytes = reader.next(in)) {
        forward(bytes, to);
      }
    } catch (IOException | InterruptedException ended) {
      // The same as the end of the stream.
    }
    if (era == born) {
      drop(from);
      drop(to);
    }
  }

  private void forward(byte[] bytes, Socket to) throws IOException {
    OutputStream out = to.getOutputStream();
    if (latency.isZero()) {
      out.write(bytes);
      return;
    }
    Callable<byte[]> write =
        () -> {
          out.write(bytes);
          return bytes;
        };
    Future<?> unused = late.schedule(write, latency.toNanos(), TimeUnit.NANOSECONDS);
  }

  private static byte[] unchanged(BufferedInputStream in) throws IOException {
    byte[] buffer = new byte[8192];
    return Arrays.copyOf(buffer, Math.max(in.read(buffer), 0));
  }

  private void drop(Socket socket) {
    try (socket) {
      sockets.remove(socket);
    } catch (IOException alreadyBroken) {
      // Nothing is left to close.
    }
  }
}
