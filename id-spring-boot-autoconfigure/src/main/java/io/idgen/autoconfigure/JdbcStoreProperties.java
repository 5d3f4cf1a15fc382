package io.idgen.autoconfigure;

import org.springframework.boot.sql.init.DatabaseInitializationMode;

/** The settings of the JDBC store. */
public final class JdbcStoreProperties {

  /** When to create the tables. */
  private DatabaseInitializationMode initializeSchema = DatabaseInitializationMode.EMBEDDED;

  public DatabaseInitializationMode getInitializeSchema() {
    return initializeSchema;
  }

  public void setInitializeSchema(DatabaseInitializationMode initializeSchema) {
    this.initializeSchema = initializeSchema;
  }
}
