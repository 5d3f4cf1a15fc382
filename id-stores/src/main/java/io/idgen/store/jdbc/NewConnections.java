package io.idgen.store.jdbc;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.alibaba.druid.pool.DruidDataSource;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.util.Credentials;
import com.zaxxer.hikari.util.DriverDataSource;
import com.zaxxer.hikari.util.PropertyElf;
import io.idgen.internal.support.Futures;
import io.idgen.internal.support.SystemPlatform;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeoutException;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import org.springframework.jdbc.datasource.AbstractDataSource;
import org.springframework.jdbc.datasource.lookup.JndiDataSourceLookup;
import org.springframework.util.ClassUtils;

/**
 * Opens connections the way one of the application's sources does, and takes none from a pool. It
 * keeps its login timeout to itself: that of most sources is one setting for the whole JVM.
 */
final class NewConnections extends AbstractDataSource {

  private static final ThreadFactory THREADS = SystemPlatform.threads("idgen-jdbc-connect-");

  /** From version 6, Hikari asks its subclasses for both together, unless it is told otherwise. */
  private static final boolean ASKS_FOR_CREDENTIALS =
      ClassUtils.isPresent(
              "com.zaxxer.hikari.util.Credentials", HikariDataSource.class.getClassLoader())
          && !Boolean.getBoolean("com.zaxxer.hikari.legacy.supportUserPassDataSourceOverride");

  private final DataSource driver;
  private final Callable<Connection> connect;
  private volatile int loginSeconds = 30;

  /** Takes a source that {@link Targets#pin} returned. */
  NewConnections(DataSource target) {
    if (target instanceof HikariDataSource hikari) {
      driver = driverOf(hikari);
      connect = () -> connectLike(hikari);
    } else {
      driver = target;
      connect = Targets.is(target, Targets.DRUID) ? this::connectLikeDruid : target::getConnection;
    }
  }

  @Override
  public Connection getConnection() throws SQLException {
    return withinTimeout(connect);
  }

  /** Hikari 7 calls this with what a credentials provider gives it. */
  @Override
  public Connection getConnection(String username, String password) throws SQLException {
    return withinTimeout(() -> driver.getConnection(username, password));
  }

  @Override
  public void setLoginTimeout(int seconds) {
    loginSeconds = seconds;
  }

  @Override
  public int getLoginTimeout() {
    return loginSeconds;
  }

  private static DataSource driverOf(HikariDataSource pool) {
    if (pool.getDataSource() != null) {
      return pool.getDataSource();
    }
    if (pool.getDataSourceClassName() != null) {
      Class<?> type = ClassUtils.resolveClassName(pool.getDataSourceClassName(), null);
      DataSource source = BeanUtils.instantiateClass(type, DataSource.class);
      PropertyElf.setTargetFromProperties(source, pool.getDataSourceProperties());
      return source;
    }
    return pool.getJdbcUrl() != null
        ? new DriverDataSource(
            pool.getJdbcUrl(),
            pool.getDriverClassName(),
            pool.getDataSourceProperties(),
            null,
            null)
        : new JndiDataSourceLookup().getDataSource(pool.getDataSourceJNDI());
  }

  /** Asks each time, since secrets managers rotate passwords and IAM tokens expire. */
  private Connection connectLike(HikariDataSource pool) throws SQLException {
    if (ASKS_FOR_CREDENTIALS) {
      Credentials credentials = pool.getCredentials();
      return connectAs(credentials.getUsername(), credentials.getPassword());
    }
    return connectAs(pool.getUsername(), pool.getPassword());
  }

  private Connection connectAs(@Nullable String username, @Nullable String password)
      throws SQLException {
    // With a URL, Hikari also sends a password that has no user name.
    return username != null || driver instanceof DriverDataSource
        ? driver.getConnection(username, password)
        : driver.getConnection();
  }

  /** Goes through Druid's filters, password callback and initial statements, but not its pool. */
  private Connection connectLikeDruid() throws SQLException {
    DruidDataSource druid = (DruidDataSource) driver;
    druid.init();
    return druid.createPhysicalConnection().getPhysicalConnection();
  }

  private Connection withinTimeout(Callable<Connection> open) throws SQLException {
    CompletableFuture<Connection> result = new CompletableFuture<>();
    Futures.connect(THREADS, open, result);
    try {
      return result.orTimeout(loginSeconds, SECONDS).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof TimeoutException) {
        throw new SQLTimeoutException("no connection within " + loginSeconds + " s");
      }
      throw e.getCause() instanceof SQLException refusal ? refusal : new SQLException(e.getCause());
    }
  }
}
