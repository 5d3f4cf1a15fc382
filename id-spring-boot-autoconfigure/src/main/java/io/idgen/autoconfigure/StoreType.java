package io.idgen.autoconfigure;

import io.idgen.IdSetupException;
import org.springframework.beans.factory.config.ConfigurableBeanFactory;
import org.springframework.util.ClassUtils;

/** Where leases or counters are kept. */
public enum StoreType {
  /** The application's Redis. */
  REDIS(
      "Redis",
      "spring-boot-starter-data-redis",
      "RedisConnectionFactory",
      "org.springframework.data.redis.connection.RedisConnectionFactory"),
  /** One of the application's databases. */
  JDBC(
      "a database",
      "spring-boot-starter-jdbc and a driver",
      "DataSource",
      "org.springframework.jdbc.core.JdbcTemplate"),
  /** ZooKeeper, through Curator. */
  ZOOKEEPER(
      "ZooKeeper",
      "org.apache.curator:curator-framework",
      "CuratorFramework",
      "org.apache.curator.framework.CuratorFramework"),
  /** This application context's memory: for tests only. */
  MEMORY("memory", "nothing", "store", "java.lang.Object");

  private final String product;
  private final String dependency;
  private final String beanType;
  private final String neededClass;

  StoreType(String product, String dependency, String beanType, String neededClass) {
    this.product = product;
    this.dependency = dependency;
    this.beanType = beanType;
    this.neededClass = neededClass;
  }

  boolean isOnClassPath(ConfigurableBeanFactory beans) {
    return ClassUtils.isPresent(neededClass, beans.getBeanClassLoader());
  }

  /** Returns the error for an application that chose this store but has no client for it. */
  IdSetupException missing(String property) {
    return new IdSetupException(
        "%s asks for %s, but the application has no %s.".formatted(property, product, beanType),
        ("Add %1$s and point it at your server, or choose another store with %2$s. In tests, set"
                + " %2$s=memory (in YAML, %3$s: memory).")
            .formatted(dependency, property, property.substring(property.indexOf('.') + 1)));
  }
}
