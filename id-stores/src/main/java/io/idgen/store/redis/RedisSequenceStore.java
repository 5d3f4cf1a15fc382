package io.idgen.store.redis;

import io.idgen.counter.CounterRange;
import io.idgen.counter.SequenceStore;
import io.idgen.support.StoreKey;
import java.util.List;
import org.springframework.data.redis.core.script.RedisScript;

/**
 * Keeps a count in one hash without a TTL. Its fields are {@code generation}, {@code replid},
 * {@code value} (the last number taken), {@code end}, {@code fetcher} and {@code fetch-until}.
 */
final class RedisSequenceStore implements SequenceStore {

  private static final RedisScript<String> TAKE = RedisScripts.load("numbers", "sequence-take");
  private static final RedisScript<String> INSTALL =
      RedisScripts.load("numbers", "sequence-install");
  private static final String TURN = Long.toString(FETCH_TURN_MILLIS);

  private final RedisScripts scripts;

  RedisSequenceStore(RedisScripts scripts) {
    this.scripts = scripts;
  }

  @Override
  public SequenceStore.Reply take(
      StoreKey counter, long floor, long width, long lowWater, String client, boolean canFetch) {
    List<String> arguments =
        List.of(
            Long.toString(floor),
            Long.toString(width),
            Long.toString(lowWater),
            client,
            canFetch ? TURN : "0");
    String[] reply = scripts.run(TAKE, key(counter), arguments).split(" ", -1);
    return new SequenceStore.Reply(
        reply[0],
        Boolean.parseBoolean(reply[1]),
        Long.parseLong(reply[2]),
        Long.parseLong(reply[3]),
        Boolean.parseBoolean(reply[4]));
  }

  @Override
  public void install(StoreKey counter, String generation, CounterRange range) {
    scripts.run(
        INSTALL,
        key(counter),
        List.of(generation, Long.toString(range.after()), Long.toString(range.last())));
  }

  private static String key(StoreKey counter) {
    return "idgen:sequence:" + counter.encoded();
  }
}
