package io.idgen.store.jdbc;

import com.baomidou.dynamic.datasource.DynamicRoutingDataSource;
import com.zaxxer.hikari.HikariDataSource;
import io.idgen.IdSetupException;
import io.idgen.support.SystemHost;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.framework.Advised;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.jdbc.datasource.SmartDataSource;
import org.springframework.jdbc.datasource.UserCredentialsDataSourceAdapter;
import org.springframework.jdbc.datasource.lookup.AbstractRoutingDataSource;
import org.springframework.util.ClassUtils;

/**
 * Finds the one pool or driver behind a data source's proxies. It never chooses among a router's
 * targets: instances that chose differently would count apart, and give the same IDs.
 */
final class Targets {

  static final String DRUID = "com.alibaba.druid.pool.DruidDataSource";
  private static final String DYNAMIC = "com.baomidou.dynamic.datasource.DynamicRoutingDataSource";

  /** Routers come first, since they claim to wrap whichever target they would route to. */
  private static final List<String> KNOWN =
      List.of(
          AbstractRoutingDataSource.class.getName(),
          DYNAMIC,
          HikariDataSource.class.getName(),
          DRUID,
          "org.springframework.jdbc.datasource.AbstractDriverBasedDataSource",
          "org.h2.jdbcx.JdbcDataSource",
          "org.postgresql.ds.PGSimpleDataSource",
          "org.mariadb.jdbc.MariaDbDataSource",
          "com.mysql.cj.jdbc.MysqlDataSource");

  /** How often a proxy of unknown make must lead to the same place to pass for no router. */
  private static final int LOOKS = 64;

  private static final String NAME_ANOTHER =
      "Set idgen.jdbc.data-source to the name of a Hikari, Druid or driver's DataSource bean, or"
          + " set idgen.jdbc.url, idgen.jdbc.username and idgen.jdbc.password.";

  private Targets() {}

  /**
   * Returns a Hikari pool, a Druid pool, or a source that opens a new connection for each call.
   *
   * @param key the target to take if the source is a router, and otherwise null
   */
  static DataSource pin(DataSource source, @Nullable String key) {
    // On a thread of its own, which has no routing key of the caller's.
    try (SystemHost host = new SystemHost("jdbc")) {
      return host.call(Duration.ofSeconds(30), () -> choose(steady(source), key));
    }
  }

  static boolean is(DataSource source, String className) {
    Class<?> type = load(className);
    return type != null && type.isInstance(source);
  }

  private static DataSource choose(DataSource source, @Nullable String key) {
    Map<String, DataSource> routes = routes(source);
    if (routes == null && key == null) {
      return source;
    }
    if (routes == null) {
      throw new IdSetupException(
          "idgen.jdbc.data-source is '%s', but no DataSource bean has that name.".formatted(key),
          NAME_ANOTHER);
    }
    DataSource target = key == null ? null : routes.get(key);
    if (target == null) {
      throw new IdSetupException(
          "The DataSource routes among %s, but IDs must come from one database%s."
              .formatted(routes.keySet(), key == null ? "" : ", and '" + key + "' is none of them"),
          "Set idgen.jdbc.data-source to the key of one of these, the same in all instances, or to"
              + " the name of a DataSource bean that does not route.");
    }
    return choose(steady(target), null);
  }

  private static @Nullable Map<String, DataSource> routes(DataSource source) {
    Map<String, DataSource> routes = new TreeMap<>();
    if (source instanceof AbstractRoutingDataSource router) {
      router.getResolvedDataSources().forEach((key, to) -> routes.put(String.valueOf(key), to));
    } else if (is(source, DYNAMIC)) {
      routes.putAll(((DynamicRoutingDataSource) source).getDataSources());
    } else if (source instanceof HikariDataSource pool && pool.getDataSource() != null) {
      DataSource beneath = peel(pool.getDataSource());
      return beneath == null ? null : routes(beneath);
    } else {
      return null;
    }
    return routes;
  }

  private static DataSource steady(DataSource source) {
    DataSource found = peel(source);
    for (int look = 1; found != null && look < LOOKS; look++) {
      found = peel(source) == found ? found : null;
    }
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
  private static @Nullable DataSource peel(@Nullable DataSource source) {
    if (source == null || source instanceof UserCredentialsDataSourceAdapter) {
      return null; // That adapter can change the user and the schema.
    }
    if (source instanceof Advised) {
      return peel((DataSource) AopProxyUtils.getSingletonTarget(source));
    }
    if (source instanceof DelegatingDataSource proxy) {
      return peel(proxy.getTargetDataSource());
    }
    if (KNOWN.stream().anyMatch(name -> is(source, name))) {
      return source instanceof SmartDataSource ? null : source; // That kind shares one connection.
    }
    return peel(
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
