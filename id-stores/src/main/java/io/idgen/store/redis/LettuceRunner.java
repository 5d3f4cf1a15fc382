package io.idgen.store.redis;

import io.idgen.internal.support.Futures;
import io.idgen.internal.support.SystemPlatform;
import io.lettuce.core.RedisClient;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.script.RedisScript;

/**
 * Runs scripts on a connection of its own, made with the application's Lettuce settings, and
 * replaces that connection after any failure, at most twice a second.
 *
 * <p>The application's shared connection would not do. It backs off for up to 30 s before it
 * reconnects, hangs for minutes when its peer vanishes, may never learn of a failover, and on
 * Lettuce 6.1 sends scripts to a replica when reads prefer one.
 */
final class LettuceRunner implements ScriptRunner {

  private static final Duration RECONNECT_PAUSE = Duration.ofMillis(500);
  private static final ThreadFactory CONNECTORS = SystemPlatform.threads("idgen-redis-connect-");

  /** A connection that is being made, or has been. */
  private static final class Connection {
    final CompletableFuture<LettuceLink> link = new CompletableFuture<>();
    final AtomicLong lastAttemptNanos = new AtomicLong(System.nanoTime());
    volatile boolean failed;
  }

  private final LettuceConnectionFactory factory;

  /** Null when there is no master to search for. */
  private final @Nullable MasterFinder finder;

  private final AtomicReference<@Nullable Connection> current = new AtomicReference<>();

  private LettuceRunner(LettuceConnectionFactory factory) {
    this.factory = factory;
    finder = MasterFinder.of(factory);
  }

  /** Returns the runner for a factory that may be Lettuce's. Needs Lettuce on the class path. */
  static ScriptRunner orTemplate(RedisConnectionFactory factory) {
    return factory instanceof LettuceConnectionFactory lettuce
        ? new LettuceRunner(lettuce)
        : new TemplateRunner(factory);
  }

  @Override
  public String run(RedisScript<String> script, String key, String[] arguments) {
    return call((link, deadline) -> link.run(script, key, arguments, deadline));
  }

  @Override
  public long time() {
    return call(LettuceLink::time);
  }

  @Override
  public void close() {
    try {
      // The connection goes before its client, which would close it too and warn of that.
      Futures.await(discard(current.getAndSet(null)), TIMEOUT);
    } catch (RuntimeException neverConnected) {
      // Closing the client ends the attempt.
    }
    if (finder != null) {
      finder.close();
    }
  }

  private <T> T call(BiFunction<LettuceLink, Long, T> command) {
    long deadline = System.nanoTime() + TIMEOUT.toNanos();
    Connection connection = connection();
    boolean wasConnected = connection.link.isDone();
    try {
      T reply = command.apply(Futures.await(connection.link, TIMEOUT), deadline);
      connection.failed = false;
      return reply;
    } catch (RuntimeException e) {
      // A connection that used up the call's time by coming late is kept for the next call.
      if (wasConnected || System.nanoTime() - deadline < 0) {
        connection.failed = true;
      }
      throw e;
    }
  }

  /**
   * An attempt to connect that is overdue may be slow or lost for good. So it goes on, another
   * starts beside it, and the first to end decides. The client's timeouts bound how many there are.
   */
  private Connection connection() {
    while (true) {
      Connection existing = current.get();
      if (existing != null) {
        long last = existing.lastAttemptNanos.get();
        long now = System.nanoTime();
        if (!existing.link.isDone()
            && now - last >= TIMEOUT.toNanos()
            && existing.lastAttemptNanos.compareAndSet(last, now)) {
          Futures.connect(CONNECTORS, this::connect, existing.link);
        }
        boolean broken = existing.failed || existing.link.isCompletedExceptionally();
        if (!broken || now - last < RECONNECT_PAUSE.toNanos()) {
          return existing;
        }
      }
      Connection fresh = new Connection();
      if (current.compareAndSet(existing, fresh)) {
        Futures.connect(CONNECTORS, this::connect, fresh.link);
        CompletableFuture<?> unused = discard(existing);
        return fresh;
      }
    }
  }

  private static CompletableFuture<?> discard(@Nullable Connection connection) {
    return connection == null
        ? CompletableFuture.completedFuture(null)
        : connection.link.thenAcceptAsync(
            LettuceLink::close, task -> CONNECTORS.newThread(task).start());
  }

  private LettuceLink connect() {
    // Throws once the application's client has stopped, so that nothing of ours outlives it.
    Object client = factory.getRequiredNativeClient();
    return finder != null ? finder.connect() : LettuceLink.to((RedisClient) client);
  }
}
