package io.idgen.autoconfigure;

/** Where leases or counters are kept. */
public enum StoreType {
  /** The application's Redis. */
  REDIS,
  /** One of the application's databases. */
  JDBC,
  /** ZooKeeper, through Curator. */
  ZOOKEEPER,
  /** This application context's memory: for tests only. */
  MEMORY
}
