package io.idgen.store.redis;

import org.springframework.data.redis.core.script.RedisScript;

/**
 * Runs a Lua script on the master that holds its one key, within a deadline and outside any
 * transaction of the calling thread.
 */
interface ScriptRunner extends AutoCloseable {

  String run(RedisScript<String> script, String key, String[] arguments);

  @Override
  void close();
}
