package io.idgen.store.redis;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.counter.SequenceStore;
import io.idgen.counter.SequenceStore.Client;
import io.idgen.testing.SequenceStoreContract;
import io.idgen.testing.TestRedis;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import redis.clients.jedis.Jedis;

class RedisSequenceStoreTest extends SequenceStoreContract {

  @RegisterExtension static final RedisFixture redis = new RedisFixture();

  @Override
  protected SequenceStore store() {
    return new RedisSequenceStore(redis.scripts());
  }

  @Override
  protected void failOver() {
    try (Jedis admin = TestRedis.shared().connect()) {
      admin.hset("idgen:sequence:" + counter.encoded(), "replid", "of-another-master");
    }
  }

  @Test
  void goesOnInARangeOfStoredFormatOne() {
    Client client = new Client("a", "1");
    try (Jedis admin = TestRedis.shared().connect()) {
      String key = "idgen:sequence:" + counter.encoded();
      store().take(counter, 0, 0, 0, 0, client, false);
      admin.hdel(key, "stores", "inherited");
      admin.hset(key, Map.of("value", "41", "end", "1000"));
    }

    assertThat(store().take(counter, 0, 1, 1_000, 0, client, true))
        .returns(true, SequenceStore.Reply::taken)
        .returns(41L, SequenceStore.Reply::after);
  }
}
