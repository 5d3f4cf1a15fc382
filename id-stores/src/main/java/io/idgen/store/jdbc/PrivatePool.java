package io.idgen.store.jdbc;

import com.zaxxer.hikari.HikariDataSource;
import io.idgen.internal.support.SystemPlatform;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/**
 * A few connections that only one store uses. The application's pool will not do: a caller who is
 * waiting for an ID may hold its last connection.
 */
final class PrivatePool extends DelegatingDataSource implements AutoCloseable {

  private static final int MAX_CONNECTIONS = 4;

  /** After this long without a reply a connection is given up, so that a new one can be tried. */
  private static final int NETWORK_MILLIS = 5_000;

  private static final int VALIDATION_MILLIS = 1_000;

  private final HikariDataSource pool;
  private final @Nullable HikariDataSource original;

  private PrivatePool(
      Consumer<HikariDataSource> connectivity, @Nullable HikariDataSource original) {
    super(new HikariDataSource());
    this.original = original;
    pool = (HikariDataSource) obtainTargetDataSource();
    if (DriverManager.getLoginTimeout() > 0) {
      // Hikari makes this the whole JVM's login timeout, which is to stay as it is.
      pool.setConnectionTimeout(TimeUnit.SECONDS.toMillis(DriverManager.getLoginTimeout()));
    }
    connectivity.accept(pool);
    pool.setPoolName("idgen-jdbc");
    pool.setThreadFactory(SystemPlatform.threads("idgen-jdbc-"));
    pool.setMinimumIdle(1);
    pool.setMaximumPoolSize(MAX_CONNECTIONS);
    pool.setValidationTimeout(VALIDATION_MILLIS);
    pool.setInitializationFailTimeout(1);
    pool.setAutoCommit(true);
    pool.setReadOnly(false);
  }

  static PrivatePool at(String url, @Nullable String username, @Nullable String password) {
    return new PrivatePool(
        pool -> {
          pool.setJdbcUrl(url);
          pool.setUsername(username);
          pool.setPassword(password);
        },
        null);
  }

  /** Returns a pool of connections like those of a source that {@link Targets#pin} returned. */
  static PrivatePool like(DataSource target) {
    if (target instanceof HikariDataSource hikari) {
      return new PrivatePool(pool -> copy(hikari, pool), hikari);
    }
    return new PrivatePool(pool -> pool.setDataSource(NewConnections.of(target)), null);
  }

  @Override
  public Connection getConnection() throws SQLException {
    if (original != null) {
      // Secrets managers rotate these in the running pool.
      pool.setUsername(original.getUsername());
      pool.setPassword(original.getPassword());
    }
    Connection connection = pool.getConnection();
    try {
      connection.setNetworkTimeout(Runnable::run, NETWORK_MILLIS);
      return connection;
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }

  @Override
  public void close() {
    pool.close();
  }

  /** Keeps the driver's properties, the schema and the like, but stays out of the metrics. */
  private static void copy(HikariDataSource original, HikariDataSource pool) {
    original.copyStateTo(pool);
    pool.setRegisterMbeans(false);
    pool.setHealthCheckRegistry(null);
    if (pool.getMetricRegistry() != null) {
      pool.setMetricRegistry(null);
    } else {
      pool.setMetricsTrackerFactory(null);
    }
  }
}
