package io.idgen.store.redis;

import io.idgen.counter.SequenceStore;
import io.idgen.testing.SequenceStoreContract;
import io.idgen.testing.TestRedis;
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
}
