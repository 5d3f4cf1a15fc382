package io.idgen.store.redis;

import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.store.redis.RedisScripts.Script;
import io.idgen.support.StoreKey;
import java.util.List;
import java.util.OptionalLong;

/**
 * Keeps a counter in the field {@code value} of one hash, with no durable record. When Redis loses
 * it, a running process raises it to what that process has seen.
 */
final class RedisCounterStore implements CounterStore {

  private static final Script ADVANCE = RedisScripts.load("numbers", "counter-advance");

  private static final Script RAISE = RedisScripts.load("numbers", "counter-raise");

  private final RedisScripts scripts;

  RedisCounterStore(RedisScripts scripts) {
    this.scripts = scripts;
  }

  @Override
  public CounterRange advance(StoreKey counter, long floor, long count) {
    String before = scripts.run(ADVANCE, key(counter), List.of(floor, count));
    return CounterRange.after(Long.parseLong(before), floor, count);
  }

  @Override
  public OptionalLong raise(StoreKey counter, long floor) {
    String before = scripts.run(RAISE, key(counter), List.of(floor));
    return OptionalLong.of(Long.parseLong(before));
  }

  private static String key(StoreKey counter) {
    return "idgen:counter:" + counter.encoded();
  }
}
