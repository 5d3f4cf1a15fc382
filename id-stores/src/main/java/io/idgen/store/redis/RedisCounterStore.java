package io.idgen.store.redis;

import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.support.StoreKey;
import java.util.List;
import org.springframework.data.redis.core.script.RedisScript;

/**
 * Keeps a counter in the field {@code value} of one hash, with no durable record. When Redis loses
 * it, only the floor that a running process sends keeps that process from repeating itself.
 */
final class RedisCounterStore implements CounterStore {

  private static final RedisScript<String> ADVANCE =
      RedisScripts.load("numbers", "counter-advance");

  private final RedisScripts scripts;

  RedisCounterStore(RedisScripts scripts) {
    this.scripts = scripts;
  }

  @Override
  public CounterRange advance(StoreKey counter, long floor, long count) {
    List<String> arguments = List.of(Long.toString(floor), Long.toString(count));
    String before = scripts.run(ADVANCE, "idgen:counter:" + counter.encoded(), arguments);
    return CounterRange.after(Long.parseLong(before), floor, count);
  }
}
