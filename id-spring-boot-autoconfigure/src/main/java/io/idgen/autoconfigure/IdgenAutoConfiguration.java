package io.idgen.autoconfigure;

import io.idgen.IdGenerators;
import io.idgen.autoconfigure.ConditionalOnStore.Use;
import io.idgen.counter.CounterStore;
import io.idgen.counter.MemoryCounterStore;
import io.idgen.lease.LeaseStore;
import io.idgen.lease.MemoryLeaseStore;
import io.idgen.support.Restartable;
import io.idgen.support.SystemHost;
import java.util.LinkedHashMap;
import java.util.Map;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

/** Sets up the default generator and the named ones. */
@AutoConfiguration
@ConditionalOnIdgen
@Import(GeneratorRegistrar.class)
public final class IdgenAutoConfiguration {

  IdgenAutoConfiguration() {}

  @Bean
  Hosts idgenHosts() {
    return new Hosts(new SystemHost("lease"), new SystemHost("counter"));
  }

  @Bean
  @ConditionalOnStore(value = StoreType.MEMORY, use = Use.LEASES)
  @ConditionalOnMissingBean
  LeaseStore idgenMemoryLeaseStore(Hosts hosts) {
    return new MemoryLeaseStore(hosts.leases());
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
