package io.idgen.store.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.idgen.internal.support.Futures;
import io.lettuce.core.RedisChannelHandler;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisNoScriptException;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.api.async.RedisScriptingAsyncCommands;
import io.lettuce.core.codec.ByteArrayCodec;
import java.time.Duration;
import java.util.concurrent.Future;
import org.springframework.data.redis.core.script.RedisScript;

/** Runs scripts on one Lettuce connection, each within a deadline. */
record LettuceLink(RedisScriptingAsyncCommands<byte[], byte[]> commands, Runnable closer)
    implements ScriptRunner {

  static final Duration TIMEOUT = Duration.ofSeconds(2);

  /** Connects to the client's own address. */
  static LettuceLink to(RedisClient client) {
    StatefulRedisConnection<byte[], byte[]> connection = client.connect(ByteArrayCodec.INSTANCE);
    return new LettuceLink(
        connection.async(),
        () -> {
          // A client that stops closes its connections, and warns of a second closing.
          if (!(connection instanceof RedisChannelHandler<?, ?> handler && handler.isClosed())) {
            connection.close();
          }
        });
  }

  @Override
  public String run(RedisScript<String> script, String key, String[] arguments) {
    byte[][] keys = {key.getBytes(UTF_8)};
    byte[][] values = new byte[arguments.length][];
    for (int i = 0; i < values.length; i++) {
      values[i] = arguments[i].getBytes(UTF_8);
    }
    try {
      return await(commands.evalsha(script.getSha1(), ScriptOutputType.VALUE, keys, values));
    } catch (RedisNoScriptException e) {
      return await(commands.eval(script.getScriptAsString(), ScriptOutputType.VALUE, keys, values));
    }
  }

  @Override
  public void close() {
    closer.run();
  }

  private static String await(Future<byte[]> reply) {
    return new String(Futures.await(reply, TIMEOUT), UTF_8);
  }
}
