package io.idgen.store.jdbc;

import static org.springframework.util.StringUtils.hasText;

import io.idgen.IdSetupException;
import io.idgen.autoconfigure.JdbcStoreProperties;
import io.idgen.autoconfigure.StoreType;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.function.BiFunction;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.util.ClassUtils;

/** Connects a store to the database that the properties choose. */
final class Connector {

  private final JdbcStoreProperties properties;
  private final ListableBeanFactory beans;
  private final String storeProperty;

  Connector(JdbcStoreProperties properties, ListableBeanFactory beans, String storeProperty) {
    this.properties = properties;
    this.beans = beans;
    this.storeProperty = storeProperty;
  }

  /** Returns a store whose table is there. Closing the database is then up to the store. */
  <S> S open(Table table, BiFunction<Database, Table, S> store) {
    if (!ClassUtils.isPresent("com.zaxxer.hikari.HikariDataSource", getClass().getClassLoader())) {
      throw new IdSetupException(
          "The JDBC store keeps its own connections in HikariCP, which is not on the class path.",
          "Add com.zaxxer:HikariCP. The application can go on using another pool.");
    }
    Database database = new Database(pool());
    try {
      table.require(database, properties.getInitializeSchema());
      return store.apply(database, table);
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  private PrivatePool pool() {
    String url = given(properties.getUrl());
    String name = given(properties.getDataSource());
    if (url != null && name != null) {
      throw new IdSetupException(
          "Both idgen.jdbc.url and idgen.jdbc.data-source are set.", "Remove one of the two.");
    }
    if (url != null) {
      return PrivatePool.at(
          withDriver(url), given(properties.getUsername()), properties.getPassword());
    }
    if (hasText(properties.getUsername()) || hasText(properties.getPassword())) {
      throw new IdSetupException(
          "idgen.jdbc.username or idgen.jdbc.password is set without idgen.jdbc.url.",
          "Set the URL too, or remove them to connect as the application's DataSource does.");
    }
    if (name != null && beans.containsBean(name) && beans.isTypeMatch(name, DataSource.class)) {
      return PrivatePool.like(Targets.pin(beans.getBean(name, DataSource.class), null));
    }
    return PrivatePool.like(Targets.pin(primary(), name));
  }

  private DataSource primary() {
    DataSource primary = beans.getBeanProvider(DataSource.class).getIfUnique();
    if (primary != null) {
      return primary;
    }
    List<String> names = List.of(beans.getBeanNamesForType(DataSource.class));
    if (names.isEmpty()) {
      throw StoreType.JDBC.missing(storeProperty);
    }
    throw new IdSetupException(
        "None of the DataSource beans %s is primary or named by idgen.jdbc.data-source."
            .formatted(names),
        "Set idgen.jdbc.data-source to one of them, the same in all instances.");
  }

  /** The message leaves out the URL, which may hold a password. */
  private static String withDriver(String url) {
    try {
      DriverManager.getDriver(url);
      return url;
    } catch (SQLException e) {
      throw new IdSetupException(
          "No JDBC driver on the class path accepts idgen.jdbc.url.",
          "Add the driver, and give the URL without quotes, as in jdbc:mysql://db:3306/shop.");
    }
  }

  private static @Nullable String given(@Nullable String value) {
    return value == null || value.isBlank() ? null : value.strip();
  }
}
