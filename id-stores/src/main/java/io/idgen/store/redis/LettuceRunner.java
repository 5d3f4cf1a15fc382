package io.idgen.store.redis;

import io.idgen.internal.support.Futures;
import io.idgen.internal.support.SystemPlatform;
import io.lettuce.core.RedisClient;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.script.RedisScript;

/**
 * Runs scripts on a connection of its own, made with the application's Lettuce settings, and
 * replaces that connection after any failure.
 *
 * <p>The application's shared connection would not do. It backs off for up to 30 s before it
 * reconnects, hangs for minutes when its peer vanishes, may never learn of a failover, and on
 * Lettuce 6.1 sends scripts to a replica when reads prefer one.
 */
final class LettuceRunner implements ScriptRunner {

  private static final Duration CONNECT_TIMEOUT = Duration.ofMillis(2_500);
  private static final ThreadFactory CONNECTORS = SystemPlatform.threads("idgen-redis-connect-");

  /** Nobody interrupts these threads, so a connection that comes late is still closed. */
  private static final Executor ASIDE = task -> CONNECTORS.newThread(task).start();

  private final LettuceConnectionFactory factory;

  /** Null when there is no master to search for. */
  private final @Nullable MasterFinder finder;

  private final AtomicReference<@Nullable CompletableFuture<ScriptRunner>> current =
      new AtomicReference<>();

  private final AtomicLong lastAttemptNanos = new AtomicLong();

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
    CompletableFuture<ScriptRunner> connection = connection();
    try {
      return Futures.await(connection, CONNECT_TIMEOUT).run(script, key, arguments);
    } catch (RuntimeException e) {
      if (connection.isDone()) {
        CompletableFuture<?> unused = discard(connection);
      }
      throw e;
    }
  }

  @Override
  public void close() {
    try {
      // The connection goes before its client, which would close it too and warn of that.
      Futures.await(discard(current.get()), CONNECT_TIMEOUT);
    } catch (RuntimeException neverConnected) {
      // Closing the client ends the attempt.
    }
    if (finder != null) {
      finder.close();
    }
  }

  /**
   * An attempt that is overdue may be slow or lost for good. So it goes on, another starts beside
   * it, and the first to end decides. The client's timeouts bound how many there are.
   */
  private CompletableFuture<ScriptRunner> connection() {
    while (true) {
      CompletableFuture<ScriptRunner> existing = current.get();
      if (existing != null) {
        if (!existing.isDone() && isAnotherAttemptDue()) {
          attempt(existing);
        }
        return existing;
      }
      lastAttemptNanos.set(System.nanoTime());
      CompletableFuture<ScriptRunner> fresh = new CompletableFuture<>();
      if (current.compareAndSet(null, fresh)) {
        attempt(fresh);
        return fresh;
      }
    }
  }

  private boolean isAnotherAttemptDue() {
    long last = lastAttemptNanos.get();
    long now = System.nanoTime();
    return now - last >= CONNECT_TIMEOUT.toNanos() && lastAttemptNanos.compareAndSet(last, now);
  }

  private void attempt(CompletableFuture<ScriptRunner> outcome) {
    ASIDE.execute(
        () -> {
          try {
            ScriptRunner link = connect();
            if (!outcome.complete(link)) {
              link.close();
            }
          } catch (RuntimeException | LinkageError e) {
            outcome.completeExceptionally(e);
          }
        });
  }

  private CompletableFuture<?> discard(@Nullable CompletableFuture<ScriptRunner> connection) {
    return connection != null && current.compareAndSet(connection, null)
        ? connection.thenAcceptAsync(ScriptRunner::close, ASIDE)
        : CompletableFuture.completedFuture(null);
  }

  private ScriptRunner connect() {
    // Throws once the application's client has stopped, so that nothing of ours outlives it.
    Object client = factory.getRequiredNativeClient();
    return finder != null ? finder.connect() : LettuceLink.to((RedisClient) client);
  }
}
