package io.idgen.store.redis;

import io.idgen.counter.CounterStore;
import io.idgen.testing.CounterStoreContract;
import org.junit.jupiter.api.extension.RegisterExtension;

class RedisCounterStoreTest extends CounterStoreContract {

  @RegisterExtension static final RedisFixture redis = new RedisFixture();

  @Override
  protected CounterStore store() {
    return new RedisCounterStore(redis.scripts());
  }
}
