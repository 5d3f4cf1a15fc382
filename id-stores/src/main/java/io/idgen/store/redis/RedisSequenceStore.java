package io.idgen.store.redis;

import io.idgen.counter.CounterRange;
import io.idgen.counter.SequenceStore;
import io.idgen.store.redis.RedisScripts.Script;
import io.idgen.support.StoreKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a count in one hash without a TTL. Its fields are {@code generation}, {@code replid},
 * {@code value} (the last number taken), {@code end}, {@code inherited}, {@code stores}, {@code
 * fetcher} and {@code fetch-until} for counting, and {@code mark} and {@code unclaimed} for claims.
 */
final class RedisSequenceStore implements SequenceStore {

  private static final Script TAKE =
      RedisScripts.load("numbers", "sequence-stores", "sequence-take");
  private static final Script INSTALL =
      RedisScripts.load("numbers", "claims", "sequence-stores", "sequence-install");
  private static final Script CLAIM = RedisScripts.load("numbers", "claims", "sequence-claim");

  private final RedisScripts scripts;

  RedisSequenceStore(RedisScripts scripts) {
    this.scripts = scripts;
  }

  @Override
  public @Nullable Reply take(
      StoreKey counter,
      long floor,
      long width,
      long limit,
      long lowWater,
      Client client,
      boolean canFetch) {
    long turn = canFetch ? FETCH_TURN_MILLIS : 0;
    List<?> arguments = List.of(floor, width, limit, lowWater, client.id(), turn, client.store());
    String[] reply = scripts.run(TAKE, key(counter), arguments).split(" ", -1);
    if (reply[0].equals("unvouched")) {
      return null;
    }
    return new Reply(
        reply[0],
        Long.parseLong(reply[1]),
        Boolean.parseBoolean(reply[2]),
        Long.parseLong(reply[3]),
        Long.parseLong(reply[4]),
        Long.parseLong(reply[5]),
        Boolean.parseBoolean(reply[6]));
  }

  @Override
  public Claim claim(StoreKey counter, CounterRange range) {
    List<?> ends = List.of(range.after(), range.last());
    String[] reply = scripts.run(CLAIM, key(counter), ends).split(" ", -1);
    return new Claim(Boolean.parseBoolean(reply[0]), Long.parseLong(reply[1]));
  }

  @Override
  public void install(StoreKey counter, String generation, CounterRange range, Client client) {
    scripts.run(
        INSTALL, key(counter), List.of(generation, range.after(), range.last(), client.store()));
  }

  private static String key(StoreKey counter) {
    return "idgen:sequence:" + counter.encoded();
  }
}
