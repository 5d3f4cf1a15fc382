package io.idgen.autoconfigure;

import io.idgen.IdGenerators;
import io.idgen.Idgen;
import io.idgen.autoconfigure.ConditionalOnStore.Use;
import io.idgen.counter.CounterStore;
import io.idgen.counter.MemoryCounterStore;
import io.idgen.counter.SequenceStore;
import io.idgen.internal.support.Restartable;
import io.idgen.lease.LeaseStore;
import io.idgen.lease.MemoryLeaseStore;
import io.idgen.snowflake.SnowflakeGenerator;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.Map;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Lazy;

/** Sets up the default generator and the named ones. */
@AutoConfiguration
@ConditionalOnIdgen
@Import(GeneratorRegistrar.class)
public final class IdgenAutoConfiguration {

  IdgenAutoConfiguration() {}

  @Bean
  @Lazy
  Idgen idgenLeases(IdgenProperties properties, BeanFactory beans) {
    LeaseStore store = beans.getBeanProvider(LeaseStore.class).getIfAvailable();
    if (store == null) {
      throw properties.getLeaseStore().missing("idgen.lease-store");
    }
    return Idgen.builder().namespace(properties.getNamespace()).leaseStore(store).build();
  }

  @Bean
  @Lazy
  Idgen idgenCounters(IdgenProperties properties, BeanFactory beans) {
    StoreType type = properties.getCounterStore();
    CounterStore store = beans.getBeanProvider(CounterStore.class).getIfAvailable();
    if (store == null) {
      throw type.missing("idgen.counter-store");
    }
    Idgen.Builder builder =
        Idgen.builder().namespace(properties.getNamespace()).counterStore(store);
    // Redis counts in front of a store only if that is durable.
    if (type == StoreType.JDBC || type == StoreType.ZOOKEEPER) {
      builder.sequenceStore(beans.getBeanProvider(SequenceStore.class).getIfAvailable());
    }
    // Serials follow the lease store's clock: one host whose clock jumped a year ahead would
    // otherwise take every process's dates with it. Only a counter in memory, which no other
    // process shares, follows a test's Clock bean.
    Clock own = type == StoreType.MEMORY ? beans.getBeanProvider(Clock.class).getIfUnique() : null;
    if (own != null) {
      builder.clock(own);
    } else if (beans.getBean(GeneratorRegistrar.DEFAULT_BEAN)
        instanceof SnowflakeGenerator leased) {
      builder.clock(leased.storeClock());
    }
    return builder.build();
  }

  @Bean
  @ConditionalOnStore(value = StoreType.MEMORY, use = Use.LEASES)
  @ConditionalOnMissingBean
  LeaseStore idgenMemoryLeaseStore() {
    return new MemoryLeaseStore();
  }

  @Bean
  @ConditionalOnStore(value = StoreType.MEMORY, use = Use.COUNTERS)
  @ConditionalOnMissingBean
  CounterStore idgenMemoryCounterStore() {
    return new MemoryCounterStore();
  }

  @Bean
  IdGenerators idgenGenerators(IdgenProperties properties, BeanFactory beans) {
    Map<String, Object> generators = new LinkedHashMap<>();
    generators.put(IdGenerators.DEFAULT, beans.getBean(GeneratorRegistrar.DEFAULT_BEAN));
    properties.getGenerators().keySet().forEach(name -> generators.put(name, beans.getBean(name)));
    return new IdGenerators(generators);
  }

  @Bean
  SmartLifecycle idgenForgetOnRestart(IdGenerators generators) {
    return GeneratorLifecycle.forgetting(generators.ofType(Restartable.class).values());
  }

  @Bean
  SmartLifecycle idgenLifecycle(IdGenerators generators) {
    return GeneratorLifecycle.running(generators.ofType(Restartable.class).values());
  }
}
