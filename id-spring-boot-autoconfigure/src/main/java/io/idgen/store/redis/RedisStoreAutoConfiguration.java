package io.idgen.store.redis;

import io.idgen.autoconfigure.ConditionalOnIdgen;
import io.idgen.autoconfigure.ConditionalOnStore;
import io.idgen.autoconfigure.ConditionalOnStore.Use;
import io.idgen.autoconfigure.IdgenProperties;
import io.idgen.autoconfigure.StoreType;
import io.idgen.counter.CounterStore;
import io.idgen.counter.SequenceStore;
import io.idgen.lease.LeaseStore;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBean;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.redis.connection.RedisConnectionFactory;

/** Sets up the stores on the application's {@link RedisConnectionFactory}. */
@AutoConfiguration(
    afterName = {
      "org.springframework.boot.autoconfigure.data.redis.RedisAutoConfiguration",
      "org.springframework.boot.data.redis.autoconfigure.DataRedisAutoConfiguration"
    })
@ConditionalOnClass(RedisConnectionFactory.class)
@ConditionalOnBean(RedisConnectionFactory.class)
@ConditionalOnIdgen
public final class RedisStoreAutoConfiguration {

  RedisStoreAutoConfiguration() {}

  @Bean
  @Lazy
  RedisScripts idgenRedisScripts(RedisConnectionFactory factory, IdgenProperties properties) {
    return new RedisScripts(factory, properties.getRedis().isDetectFailover());
  }

  @Bean
  @ConditionalOnStore(value = StoreType.REDIS, use = Use.LEASES)
  @ConditionalOnMissingBean
  LeaseStore idgenRedisLeaseStore(RedisScripts scripts) {
    return new RedisLeaseStore(scripts);
  }

  @Bean
  @ConditionalOnStore(value = StoreType.REDIS, use = Use.COUNTERS)
  @ConditionalOnMissingBean
  CounterStore idgenRedisCounterStore(RedisScripts scripts) {
    return new RedisCounterStore(scripts);
  }

  @Bean
  @Lazy
  @ConditionalOnMissingBean
  SequenceStore idgenRedisSequenceStore(RedisScripts scripts) {
    return new RedisSequenceStore(scripts);
  }
}
