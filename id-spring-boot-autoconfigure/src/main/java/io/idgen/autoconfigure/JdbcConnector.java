package io.idgen.autoconfigure;

import io.idgen.IdSetupException;
import io.idgen.store.jdbc.JdbcStores;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ListableBeanFactory;

/** Chooses the database that the {@code idgen.jdbc} settings ask for. */
final class JdbcConnector {

  /** A bean that exists once Flyway, Liquibase or {@code schema.sql} has run. */
  record Initialized() {}

  private JdbcConnector() {}

  /** Returns null if there is neither a URL nor a {@link DataSource}. */
  static @Nullable JdbcStores connect(IdgenProperties.Jdbc jdbc, ListableBeanFactory beans) {
    beans.getBean(Initialized.class);
    String url = given(jdbc.url());
    String name = given(jdbc.dataSource());
    if (url != null && name != null) {
      throw new IdSetupException(
          "Both idgen.jdbc.url and idgen.jdbc.data-source are set.", "Remove one of the two.");
    }
    if (url != null) {
      return new JdbcStores(url, given(jdbc.username()), jdbc.password());
    }
    if (given(jdbc.username()) != null || given(jdbc.password()) != null) {
      throw new IdSetupException(
          "idgen.jdbc.username or idgen.jdbc.password is set without idgen.jdbc.url.",
          "Set the URL too, or remove them to connect as the application's DataSource does.");
    }
    if (name != null && beans.containsBean(name) && beans.isTypeMatch(name, DataSource.class)) {
      return new JdbcStores(beans.getBean(name, DataSource.class));
    }

    DataSource primary = beans.getBeanProvider(DataSource.class).getIfUnique();
    if (primary != null) {
      return new JdbcStores(primary, name);
    }
    List<String> names = List.of(beans.getBeanNamesForType(DataSource.class));
    if (names.isEmpty()) {
      return null;
    }
    throw new IdSetupException(
        "None of the DataSource beans %s is primary or named by idgen.jdbc.data-source."
            .formatted(names),
        "Set idgen.jdbc.data-source to one of them, the same in all instances.");
  }

  private static @Nullable String given(@Nullable String value) {
    return value == null || value.isBlank() ? null : value.strip();
  }
}
