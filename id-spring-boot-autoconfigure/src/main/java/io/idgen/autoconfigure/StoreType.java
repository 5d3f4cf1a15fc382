package io.idgen.autoconfigure;

import io.idgen.IdSetupException;
import org.springframework.beans.factory.ObjectProvider;

/** Where leases or counters are kept. */
public enum StoreType {
  /** The application's Redis. */
  REDIS("Redis", "spring-boot-starter-data-redis", "RedisConnectionFactory"),
  /** One of the application's databases. */
  JDBC("a database", "spring-boot-starter-jdbc and a driver", "DataSource"),
  /** ZooKeeper, through Curator. */
  ZOOKEEPER("ZooKeeper", "org.apache.curator:curator-framework", "CuratorFramework"),
  /** This application context's memory: for tests only. */
  MEMORY("memory", "nothing", "store");

  private final String product;
  private final String dependency;
  private final String beanType;

  StoreType(String product, String dependency, String beanType) {
    this.product = product;
    this.dependency = dependency;
    this.beanType = beanType;
  }

  /** Returns the bean of a store of this type, which this property has chosen. */
  <S> S require(ObjectProvider<S> store, String property) {
    return store.getIfAvailable(
        () -> {
          throw missing(property);
        });
  }

  /** Returns the error for an application that chose this store but has no client for it. */
  public IdSetupException missing(String property) {
    return new IdSetupException(
        "%s asks for %s, but the application has no %s.".formatted(property, product, beanType),
        ("Add %1$s and point it at your server, or choose another store with %2$s. In tests, set"
                + " %2$s=memory (in YAML, %3$s: memory).")
            .formatted(dependency, property, property.substring(property.indexOf('.') + 1)));
  }
}
