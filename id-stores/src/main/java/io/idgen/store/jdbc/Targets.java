package io.idgen.store.jdbc;

import com.zaxxer.hikari.HikariDataSource;
import io.idgen.IdSetupException;
import io.idgen.internal.support.SystemPlatform;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.framework.Advised;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.jdbc.datasource.SmartDataSource;
import org.springframework.jdbc.datasource.UserCredentialsDataSourceAdapter;
import org.springframework.jdbc.datasource.lookup.AbstractRoutingDataSource;
import org.springframework.util.ClassUtils;

/** Finds the one pool or driver behind a data source's proxies and routers. */
final class Targets {

  static final String DRUID = "com.alibaba.druid.pool.DruidDataSource";

  /** Routers come first, since they claim to wrap whichever target they would route to. */
  private static final List<String> KNOWN =
      List.of(
          AbstractRoutingDataSource.class.getName(),
          Router.DYNAMIC,
          HikariDataSource.class.getName(),
          DRUID,
          "org.springframework.jdbc.datasource.AbstractDriverBasedDataSource",
          "org.h2.jdbcx.JdbcDataSource",
          "org.postgresql.ds.PGSimpleDataSource",
          "org.mariadb.jdbc.MariaDbDataSource",
          "com.mysql.cj.jdbc.MysqlDataSource");

  private static final String NAME_ANOTHER =
      "Set idgen.jdbc.data-source to the name of a Hikari, Druid or driver's DataSource bean, or"
          + " set idgen.jdbc.url, idgen.jdbc.username and idgen.jdbc.password.";

  private Targets() {}

  /**
   * Returns a Hikari pool, a Druid pool, or a source that opens a new connection for each call.
   *
   * @param key the target to take if the source is a router, or null for its default
   */
  static DataSource pin(DataSource source, @Nullable String key) {
    // On a thread of its own, which has no routing key of the caller's.
    try (SystemPlatform threads = new SystemPlatform("jdbc")) {
      return threads.call(Duration.ofSeconds(30), () -> choose(requireKnown(source), key));
    }
  }

  static boolean is(DataSource source, String className) {
    Class<?> type = load(className);
    return type != null && type.isInstance(source);
  }

  private static DataSource choose(DataSource source, @Nullable String key) {
    Router router = routerIn(source);
    if (router != null) {
      return choose(requireKnown(router.target(key)), null);
    }
    if (key != null) {
      throw new IdSetupException(
          "idgen.jdbc.data-source is '%s', but no DataSource bean has that name.".formatted(key),
          NAME_ANOTHER);
    }
    return source;
  }

  private static @Nullable Router routerIn(DataSource source) {
    DataSource beneath =
        source instanceof HikariDataSource pool ? findKnown(pool.getDataSource()) : null;
    return beneath != null ? routerIn(beneath) : Router.of(source);
  }

  private static DataSource requireKnown(DataSource source) {
    DataSource found = findKnown(source);
    if (found == null) {
      throw new IdSetupException(
          ("The JDBC store needs connections of its own to one database, and cannot tell how to"
                  + " open them from the DataSource %s.")
              .formatted(source.getClass().getName()),
          NAME_ANOTHER);
    }
    return found;
  }

  /** Returns the outermost source of a known kind, or null if there is none to rely on. */
  private static @Nullable DataSource findKnown(@Nullable DataSource source) {
    if (source == null || source instanceof UserCredentialsDataSourceAdapter) {
      return null; // That adapter can change the user and the schema.
    }
    if (source instanceof Advised) {
      return findKnown((DataSource) AopProxyUtils.getSingletonTarget(source));
    }
    if (source instanceof DelegatingDataSource proxy) {
      return findKnown(proxy.getTargetDataSource());
    }
    if (KNOWN.stream().anyMatch(name -> is(source, name))) {
      return source instanceof SmartDataSource ? null : source; // That kind shares one connection.
    }
    return findKnown(
        KNOWN.stream()
            .map(name -> unwrap(source, name))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null));
  }

  private static @Nullable DataSource unwrap(DataSource source, String className) {
    Class<?> type = load(className);
    try {
      return type != null && source.isWrapperFor(type) ? (DataSource) source.unwrap(type) : null;
    } catch (SQLException | UnsupportedOperationException hidesWhatItWraps) {
      return null;
    }
  }

  private static @Nullable Class<?> load(String className) {
    try {
      return ClassUtils.forName(className, Targets.class.getClassLoader());
    } catch (ClassNotFoundException absent) {
      return null;
    }
  }
}
