package io.idgen.autoconfigure;

import io.idgen.IdGenerators;
import io.idgen.counter.MemoryCounterStore;
import io.idgen.counter.RangeSettings;
import io.idgen.internal.support.Restartable;
import io.idgen.lease.MemoryLeaseStore;
import io.idgen.snowflake.SnowflakeGenerator;
import java.time.Clock;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.Map;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.context.properties.ConfigurationPropertiesBindHandlerAdvisor;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Lazy;
import org.springframework.context.annotation.Role;
import org.springframework.core.env.ConfigurableEnvironment;

/**
 * Sets up the default generator and the named ones. With {@code idgen.enabled=false}, all that is
 * left is the check that nothing switches it on too late.
 */
@AutoConfiguration
@Import(GeneratorRegistrar.class)
public final class IdgenAutoConfiguration {

  IdgenAutoConfiguration() {}

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnIdgen
  @EnableConfigurationProperties(IdgenProperties.class)
  static final class Enabled {

    @Bean
    @Role(BeanDefinition.ROLE_INFRASTRUCTURE)
    static ConfigurationPropertiesBindHandlerAdvisor idgenBindHandlerAdvisor(
        ConfigurableEnvironment environment, SettingsWatch watch) {
      return parent -> new SettingsBindHandler(parent, environment, watch);
    }

    @Bean
    static QualifierCheck idgenQualifierCheck(ConfigurableListableBeanFactory beans) {
      return new QualifierCheck(beans);
    }

    /**
     * Apart from the counters, since a database migration may need an ID before their table exists.
     */
    @Bean
    @Lazy
    Backend idgenLeases(IdgenProperties properties, ConfigurableListableBeanFactory beans) {
      return new Backend(
          properties, beans, (stores, idgen) -> idgen.leaseStore(stores.leaseStore()));
    }

    /** Some libraries create every bean, even a lazy one, so without a counter it opens nothing. */
    @Bean
    @Lazy
    Backend idgenCounters(IdgenProperties properties, ConfigurableListableBeanFactory beans) {
      return new Backend(
          properties,
          beans,
          (stores, idgen) -> {
            if (properties.generators().values().stream()
                .anyMatch(RangeSettings.class::isInstance)) {
              idgen
                  .counterStore(stores.counterStore())
                  .sequenceStore(stores.sequenceStore())
                  .clock(clock(properties.counterStore(), beans));
            }
          });
    }

    @Bean
    @Lazy
    @ConditionalOnMissingBean
    Backend.Memory idgenMemoryStores() {
      return new Backend.Memory(new MemoryLeaseStore(), new MemoryCounterStore());
    }

    @Bean
    @Lazy
    @DependsOnDatabaseInitialization
    JdbcConnector.Initialized idgenDatabaseInitialized() {
      return new JdbcConnector.Initialized();
    }

    /**
     * Serials follow the lease store's clock: one host whose clock jumped a year ahead would
     * otherwise take every process's dates with it. Only a counter in memory, which no other
     * process shares, follows a test's {@link Clock} bean.
     */
    private static InstantSource clock(StoreType counterStore, BeanFactory beans) {
      Clock own =
          counterStore == StoreType.MEMORY
              ? beans.getBeanProvider(Clock.class).getIfUnique()
              : null;
      if (own != null) {
        return own;
      }
      // A test may have put a mock in its place.
      return beans.getBean(GeneratorRegistrar.DEFAULT_BEAN) instanceof SnowflakeGenerator leased
          ? leased.storeClock()
          : InstantSource.system();
    }

    @Bean(GeneratorRegistrar.FACTORY_BEAN)
    GeneratorFactory idgenGeneratorFactory(IdgenProperties properties, BeanFactory beans) {
      return new GeneratorFactory(properties, beans);
    }

    @Bean
    IdGenerators idgenGenerators(IdgenProperties properties, BeanFactory beans) {
      Map<String, Object> generators = new LinkedHashMap<>();
      generators.put(IdGenerators.DEFAULT, beans.getBean(GeneratorRegistrar.DEFAULT_BEAN));
      properties.generators().keySet().forEach(name -> generators.put(name, beans.getBean(name)));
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
}
