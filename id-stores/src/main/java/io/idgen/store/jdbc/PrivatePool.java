package io.idgen.store.jdbc;

import com.zaxxer.hikari.HikariDataSource;
import io.idgen.internal.support.Clock;
import io.idgen.internal.support.SystemPlatform;
import io.idgen.internal.support.Throttle;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import javax.sql.DataSource;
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

  private final HikariDataSource pool = new HikariDataSource();
  private final Throttle replacing = new Throttle(Clock.SYSTEM, Duration.ofSeconds(1));

  /** Makes a pool of connections like those of a source that {@link Targets#pin} returned. */
  PrivatePool(DataSource target) {
    if (target instanceof HikariDataSource original) {
      copySettings(original);
    }
    pool.setDataSource(new NewConnections(target));
    pool.setPoolName("idgen-jdbc");
    pool.setThreadFactory(SystemPlatform.threads("idgen-jdbc-"));
    pool.setMinimumIdle(1);
    pool.setMaximumPoolSize(MAX_CONNECTIONS);
    pool.setValidationTimeout(VALIDATION_MILLIS);
    pool.setInitializationFailTimeout(1);
    pool.setAutoCommit(true);
    pool.setReadOnly(false);
    setTargetDataSource(pool);
  }

  @Override
  public Connection getConnection() throws SQLException {
    Connection connection = pool.getConnection();
    try {
      connection.setNetworkTimeout(Runnable::run, NETWORK_MILLIS);
      return connection;
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }

  /** Has all connections made anew, at most once a second. Those in use finish their statement. */
  void replaceConnections() {
    if (replacing.tryAcquire()) {
      pool.getHikariPoolMXBean().softEvictConnections();
    }
  }

  @Override
  public void close() {
    pool.close();
  }

  /** Keeps the schema, the timeouts and the like, but stays out of the metrics. */
  private void copySettings(HikariDataSource original) {
    original.copyStateTo(pool);
    // NewConnections asks the original for these.
    pool.setUsername(null);
    pool.setDataSourceClassName(null);
    pool.setRegisterMbeans(false);
    pool.setHealthCheckRegistry(null);
    if (pool.getMetricRegistry() != null) {
      pool.setMetricRegistry(null);
    } else {
      pool.setMetricsTrackerFactory(null);
    }
  }
}
