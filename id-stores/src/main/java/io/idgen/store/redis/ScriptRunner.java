package io.idgen.store.redis;

import java.time.Duration;
import org.springframework.data.redis.core.script.RedisScript;

/**
 * Sends commands to a master, outside any transaction of the calling thread. Any number of threads
 * may call it at once.
 */
interface ScriptRunner extends AutoCloseable {

  /** No call takes longer, connecting included. */
  Duration TIMEOUT = Duration.ofMillis(2_500);

  /** Runs a Lua script on the master that holds its one key. */
  String run(RedisScript<String> script, String key, String[] arguments);

  /** Returns the answer of a plain {@code TIME} command, in epoch milliseconds. */
  long time();

  @Override
  void close();
}
