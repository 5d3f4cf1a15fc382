package io.idgen.store.redis;

import io.idgen.internal.support.CallThreads;
import io.idgen.internal.support.Futures;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.connection.RedisConnection;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;

/**
 * Runs scripts through a private template, since the application's may have other serializers, and
 * on threads of its own, since a template has no deadline and joins the caller's transaction.
 *
 * <p>A call that is late is left to finish: interrupted, Jedis would never get to look for a
 * Cluster's new master.
 */
final class TemplateRunner implements ScriptRunner {

  /** Bounds the threads that a Redis can hold by not answering. */
  private static final int MAX_CALLS = 256;

  private final StringRedisTemplate template;
  private final CallThreads threads = new CallThreads("idgen-redis-call-", MAX_CALLS);

  TemplateRunner(RedisConnectionFactory factory) {
    template = new StringRedisTemplate(factory);
  }

  @Override
  public String run(RedisScript<String> script, String key, String[] arguments) {
    return call(() -> template.execute(script, List.of(key), (Object[]) arguments));
  }

  @Override
  public long time() {
    return call(() -> template.execute((RedisConnection redis) -> redis.serverCommands().time()));
  }

  @Override
  public void close() {
    threads.close();
  }

  private <T> T call(Callable<@Nullable T> command) {
    return Objects.requireNonNull(Futures.await(threads.submit(command), TIMEOUT));
  }
}
