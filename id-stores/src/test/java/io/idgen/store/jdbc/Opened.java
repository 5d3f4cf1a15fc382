package io.idgen.store.jdbc;

import javax.sql.DataSource;

/** Stores that create their tables. */
final class Opened {

  private Opened() {}

  static JdbcStores on(DataSource source) {
    return new JdbcStores(source).initializeSchema(InitializeSchema.ALWAYS);
  }
}
