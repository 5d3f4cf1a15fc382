package io.idgen.store.redis;

import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

class LettuceLeaseStoreTest extends RedisLeaseStoreContract {

  @Override
  RedisConnectionFactory newFactory(RedisStandaloneConfiguration server) {
    return new LettuceConnectionFactory(server);
  }
}
