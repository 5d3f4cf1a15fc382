package io.idgen.autoconfigure.store;

import io.idgen.autoconfigure.ConditionalOnIdgen;
import io.idgen.autoconfigure.ConditionalOnStore;
import io.idgen.autoconfigure.ConditionalOnStore.Use;
import io.idgen.autoconfigure.IdgenProperties;
import io.idgen.autoconfigure.StoreType;
import io.idgen.counter.CounterStore;
import io.idgen.counter.SequenceStore;
import io.idgen.lease.LeaseStore;
import io.idgen.store.redis.RedisStores;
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
  RedisStores idgenRedisStores(RedisConnectionFactory factory, IdgenProperties properties) {
    return new RedisStores(
        factory, properties.redis().detectFailover(), properties.redis().database());
  }

  @Bean
  @ConditionalOnStore(value = StoreType.REDIS, use = Use.LEASES)
  @ConditionalOnMissingBean
  LeaseStore idgenRedisLeaseStore(RedisStores redis) {
    return redis.leases();
  }

  @Bean
  @ConditionalOnStore(value = StoreType.REDIS, use = Use.COUNTERS)
  @ConditionalOnMissingBean
  CounterStore idgenRedisCounterStore(RedisStores redis) {
    return redis.counters();
  }

  @Bean
  @Lazy
  @ConditionalOnMissingBean
  SequenceStore idgenRedisSequenceStore(RedisStores redis) {
    return redis.sequences();
  }
}
