package io.idgen.autoconfigure;

import io.idgen.IdSetupException;
import io.idgen.Idgen;
import io.idgen.counter.CounterStore;
import io.idgen.counter.SequenceStore;
import io.idgen.lease.LeaseStore;
import io.idgen.store.jdbc.JdbcStores;
import io.idgen.store.redis.RedisStores;
import io.idgen.store.zookeeper.ZookeeperStores;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.util.ClassUtils;

/**
 * An {@link Idgen} and the stores beneath it, which the settings choose unless the application has
 * a store bean of its own. As a bean, it is closed before the application's clients that it uses.
 */
final class Backend implements AutoCloseable {

  private static final String LEASE_STORE = "idgen.lease-store";
  private static final String COUNTER_STORE = "idgen.counter-store";

  /** The stores in memory. They are a bean so that a child context shares its parent's. */
  record Memory(LeaseStore leases, CounterStore counters) {}

  private final Deque<Runnable> closers = new ArrayDeque<>();
  private final IdgenProperties properties;
  private final ConfigurableListableBeanFactory beans;
  private final Idgen idgen;

  /** Opens the stores that {@code setUp} gives to the builder. */
  Backend(
      IdgenProperties properties,
      ConfigurableListableBeanFactory beans,
      BiConsumer<Backend, Idgen.Builder> setUp) {
    this.properties = properties;
    this.beans = beans;
    try {
      Idgen.Builder builder = Idgen.builder().namespace(properties.namespace());
      setUp.accept(this, builder);
      idgen = builder.build();
      closers.push(idgen::close);
    } catch (RuntimeException | Error e) {
      close();
      throw e;
    }
  }

  Idgen idgen() {
    return idgen;
  }

  LeaseStore leaseStore() {
    LeaseStore own = beans.getBeanProvider(LeaseStore.class).getIfAvailable();
    return own != null
        ? own
        : switch (properties.leaseStore()) {
          case REDIS -> redis(LEASE_STORE).leases();
          case JDBC -> jdbc(LEASE_STORE).leases(properties.jdbc().leaseTable());
          case ZOOKEEPER -> zookeeper(LEASE_STORE).leases();
          case MEMORY -> beans.getBean(Memory.class).leases();
        };
  }

  CounterStore counterStore() {
    CounterStore own = beans.getBeanProvider(CounterStore.class).getIfAvailable();
    IdgenProperties.Jdbc jdbc = properties.jdbc();
    return own != null
        ? own
        : switch (properties.counterStore()) {
          case REDIS -> redis(COUNTER_STORE).counters();
          case JDBC ->
              jdbc.counterFormat() == IdgenProperties.Jdbc.CounterFormat.LEAF
                  ? jdbc(COUNTER_STORE).leafCounters(jdbc.counterTable())
                  : jdbc(COUNTER_STORE).counters(jdbc.counterTable());
          case ZOOKEEPER -> zookeeper(COUNTER_STORE).counters();
          case MEMORY -> beans.getBean(Memory.class).counters();
        };
  }

  /** Redis counts in front of a store only if that is durable. */
  @Nullable SequenceStore sequenceStore() {
    StoreType type = properties.counterStore();
    boolean durable = type == StoreType.JDBC || type == StoreType.ZOOKEEPER;
    if (!durable || properties.sequenceStore() == IdgenProperties.SequenceStoreType.NONE) {
      return null;
    }
    SequenceStore own = beans.getBeanProvider(SequenceStore.class).getIfAvailable();
    if (own != null) {
      return own;
    } else if (hasRedis()) {
      return redis("idgen.sequence-store").sequences();
    } else if (properties.sequenceStore() == null) {
      return null;
    }
    throw new IdSetupException(
        "idgen.sequence-store is redis, but the application has no RedisConnectionFactory.",
        "Add spring-boot-starter-data-redis, or set idgen.sequence-store=none.");
  }

  @Override
  public void close() {
    closers.forEach(Runnable::run);
  }

  private boolean hasRedis() {
    return isPresent("org.springframework.data.redis.connection.RedisConnectionFactory")
        && beans.getBeanProvider(RedisConnectionFactory.class).getIfAvailable() != null;
  }

  private RedisStores redis(String property) {
    if (!hasRedis()) {
      throw missing(property, "Redis", "RedisConnectionFactory", "spring-boot-starter-data-redis");
    }
    RedisStores stores =
        new RedisStores(
            beans.getBean(RedisConnectionFactory.class),
            properties.redis().detectFailover(),
            properties.redis().database());
    closers.push(stores::close);
    return stores;
  }

  private JdbcStores jdbc(String property) {
    JdbcStores stores =
        isPresent("org.springframework.jdbc.core.JdbcTemplate")
            ? JdbcConnector.connect(properties.jdbc(), beans)
            : null;
    if (stores == null) {
      throw missing(property, "a database", "DataSource", "spring-boot-starter-jdbc and a driver");
    }
    closers.push(stores::close);
    return stores.initializeSchema(properties.jdbc().initializeSchema());
  }

  private ZookeeperStores zookeeper(String property) {
    if (!isPresent("org.apache.curator.framework.CuratorFramework")) {
      throw missing(
          property, "ZooKeeper", "CuratorFramework", "org.apache.curator:curator-framework");
    }
    ZookeeperStores stores = ZookeeperConnector.connect(properties.zookeeper(), beans);
    closers.push(stores::close);
    return stores;
  }

  private boolean isPresent(String className) {
    return ClassUtils.isPresent(className, beans.getBeanClassLoader());
  }

  /** Returns the error for an application that chose a store but has no client for it. */
  private static IdSetupException missing(
      String property, String product, String beanType, String dependency) {
    return new IdSetupException(
        "%s asks for %s, but the application has no %s.".formatted(property, product, beanType),
        ("Add %1$s and point it at your server, or choose another store with %2$s. In tests, set"
                + " %2$s=memory (in YAML, %3$s: memory).")
            .formatted(dependency, property, property.substring(property.indexOf('.') + 1)));
  }
}
