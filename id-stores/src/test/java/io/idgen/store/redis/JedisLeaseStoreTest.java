package io.idgen.store.redis;

import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import org.springframework.data.redis.connection.jedis.JedisConnectionFactory;

class JedisLeaseStoreTest extends RedisLeaseStoreContract {

  @Override
  RedisConnectionFactory newFactory(RedisStandaloneConfiguration server) {
    return new JedisConnectionFactory(server);
  }
}
