package io.idgen.store.redis;

import io.idgen.counter.CounterStore;
import io.idgen.testing.Containers;
import io.idgen.testing.CounterStoreContract;
import io.idgen.testing.TestRedis;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.testcontainers.containers.GenericContainer;

class RedisInDocker {

  private static final RedisStandaloneConfiguration SERVER =
      new RedisStandaloneConfiguration(
          TestRedis.HOST,
          Containers.start(new GenericContainer<>("redis:7.2"), 6379, "Ready to accept"));

  @Nested
  class Leases extends RedisLeaseStoreContract {

    @Override
    RedisStandaloneConfiguration server() {
      return SERVER;
    }

    @Override
    RedisConnectionFactory newFactory(RedisStandaloneConfiguration server) {
      return new LettuceConnectionFactory(server);
    }
  }

  @Nested
  class Counters extends CounterStoreContract {

    private final LettuceConnectionFactory factory = new LettuceConnectionFactory(SERVER);
    private RedisScripts scripts;

    @BeforeEach
    void connect() {
      factory.afterPropertiesSet();
      scripts = new RedisScripts(factory, true);
    }

    @AfterEach
    void disconnect() {
      scripts.close();
      factory.destroy();
    }

    @Override
    protected CounterStore store() {
      return new RedisCounterStore(scripts);
    }
  }
}
