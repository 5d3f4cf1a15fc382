package io.idgen.store.redis;

import io.idgen.support.Futures;
import io.idgen.support.SystemHost;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisNoScriptException;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.api.StatefulConnection;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.api.async.RedisScriptingAsyncCommands;
import io.lettuce.core.cluster.RedisClusterClient;
import io.lettuce.core.cluster.api.StatefulRedisClusterConnection;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.script.RedisScript;

/**
 * Runs scripts on a connection of its own from the application's Lettuce client, and replaces that
 * connection after any failure.
 *
 * <p>The application's shared connection would not do. It backs off for up to 30 s before it
 * reconnects, hangs for minutes when its peer vanishes, may never learn of a Cluster failover, and
 * on Lettuce 6.1 sends scripts to a replica when reads prefer one.
 */
final class LettuceRunner implements ScriptRunner {

  private static final Duration CONNECT_TIMEOUT = Duration.ofMillis(2_500);
  private static final Duration COMMAND_TIMEOUT = Duration.ofSeconds(2);
  private static final ThreadFactory CONNECTORS = SystemHost.threads("idgen-redis-connect-");

  private final LettuceConnectionFactory factory;
  private final AtomicReference<@Nullable CompletableFuture<ScriptRunner>> current =
      new AtomicReference<>();

  private LettuceRunner(LettuceConnectionFactory factory) {
    this.factory = factory;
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
      discard(connection);
      throw e;
    }
  }

  @Override
  public void close() {
    discard(current.get());
  }

  private CompletableFuture<ScriptRunner> connection() {
    while (true) {
      CompletableFuture<ScriptRunner> existing = current.get();
      if (existing != null) {
        return existing;
      }
      CompletableFuture<ScriptRunner> fresh = new CompletableFuture<>();
      if (current.compareAndSet(null, fresh)) {
        // On a thread that nobody interrupts, so that a connection that comes late is still closed.
        return fresh.completeAsync(this::connect, task -> CONNECTORS.newThread(task).start());
      }
    }
  }

  private void discard(@Nullable CompletableFuture<ScriptRunner> connection) {
    if (connection != null && current.compareAndSet(connection, null)) {
      CompletableFuture<Void> unused = connection.thenAccept(ScriptRunner::close);
    }
  }

  private ScriptRunner connect() {
    Object client = factory.getRequiredNativeClient();
    if (client instanceof RedisClusterClient cluster) {
      cluster.refreshPartitions();
      StatefulRedisClusterConnection<String, String> connection = cluster.connect();
      return new Connected(connection, connection.async());
    }
    try {
      StatefulRedisConnection<String, String> connection = ((RedisClient) client).connect();
      return new Connected(connection, connection.async());
    } catch (IllegalStateException noAddress) {
      // With a static master and replicas, only the factory knows the addresses.
      return new TemplateRunner(factory);
    }
  }

  private record Connected(
      StatefulConnection<String, String> connection,
      RedisScriptingAsyncCommands<String, String> commands)
      implements ScriptRunner {

    @Override
    public String run(RedisScript<String> script, String key, String[] arguments) {
      String[] keys = {key};
      try {
        return Futures.await(
            commands.<String>evalsha(script.getSha1(), ScriptOutputType.VALUE, keys, arguments),
            COMMAND_TIMEOUT);
      } catch (RedisNoScriptException e) {
        return Futures.await(
            commands.<String>eval(
                script.getScriptAsString(), ScriptOutputType.VALUE, keys, arguments),
            COMMAND_TIMEOUT);
      }
    }

    @Override
    public void close() {
      if (connection.isOpen() || !connection.getResources().eventExecutorGroup().isShuttingDown()) {
        CompletableFuture<Void> unused = connection.closeAsync();
      }
    }
  }
}
