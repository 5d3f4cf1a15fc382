package io.idgen.store.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.idgen.internal.support.Futures;
import io.lettuce.core.RedisChannelHandler;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisNoScriptException;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.api.StatefulConnection;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.cluster.api.async.RedisClusterAsyncCommands;
import io.lettuce.core.codec.ByteArrayCodec;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.LongConsumer;
import org.springframework.data.redis.core.script.RedisScript;

/**
 * One Lettuce connection to a master. Deadlines are readings of {@link System#nanoTime}.
 *
 * @param masterCheck takes a deadline, and throws if the server may no longer be the master
 */
record LettuceLink(
    RedisClusterAsyncCommands<byte[], byte[]> commands, LongConsumer masterCheck, Runnable closer)
    implements AutoCloseable {

  /** How long one node may take over one reply. */
  static final Duration REPLY_TIMEOUT = Duration.ofSeconds(2);

  LettuceLink(RedisClusterAsyncCommands<byte[], byte[]> commands, Runnable closer) {
    this(commands, deadline -> {}, closer);
  }

  /** Connects to the client's own address. */
  static LettuceLink to(RedisClient client) {
    StatefulRedisConnection<byte[], byte[]> connection = client.connect(ByteArrayCodec.INSTANCE);
    return new LettuceLink(connection.async(), () -> close(connection));
  }

  String run(RedisScript<String> script, String key, String[] arguments, long deadline) {
    masterCheck.accept(deadline);
    byte[][] keys = {key.getBytes(UTF_8)};
    byte[][] values = new byte[arguments.length][];
    Arrays.setAll(values, i -> arguments[i].getBytes(UTF_8));
    ScriptOutputType type = ScriptOutputType.VALUE;
    byte[] reply;
    try {
      reply = await(commands.evalsha(script.getSha1(), type, keys, values), deadline);
    } catch (RedisNoScriptException e) {
      reply = await(commands.eval(script.getScriptAsString(), type, keys, values), deadline);
    }
    return new String(reply, UTF_8);
  }

  long time(long deadline) {
    List<byte[]> time = await(commands.time(), deadline);
    return Long.parseLong(new String(time.get(0), UTF_8)) * 1_000
        + Long.parseLong(new String(time.get(1), UTF_8)) / 1_000;
  }

  @Override
  public void close() {
    closer.run();
  }

  /** A client that stops closes its connections, and warns of a second closing. */
  static void close(StatefulConnection<?, ?> connection) {
    if (!(connection instanceof RedisChannelHandler<?, ?> handler && handler.isClosed())) {
      connection.close();
    }
  }

  static <T> T await(Future<T> reply, long deadline) {
    long nanos = Math.min(deadline - System.nanoTime(), REPLY_TIMEOUT.toNanos());
    return Futures.await(reply, Duration.ofNanos(Math.max(nanos, 0)));
  }
}
