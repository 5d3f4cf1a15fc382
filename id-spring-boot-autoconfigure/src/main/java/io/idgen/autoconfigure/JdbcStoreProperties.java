package io.idgen.autoconfigure;

import io.idgen.store.jdbc.InitializeSchema;
import org.jspecify.annotations.Nullable;

/** The settings of the JDBC store. */
public final class JdbcStoreProperties {

  /** The columns of the counter table. */
  public enum CounterFormat {
    /** Those of the starter's own scripts. */
    IDGEN,
    /** Those of Leaf's leaf_alloc. */
    LEAF
  }

  /** When to create a missing table: embedded (in-memory H2 only), always or never. */
  private InitializeSchema initializeSchema = InitializeSchema.EMBEDDED;

  /**
   * Name of the DataSource bean to connect like, or the key of one target of a routing DataSource.
   * By default, the primary DataSource.
   */
  private @Nullable String dataSource;

  /** JDBC URL to connect to, instead of connecting like a DataSource. */
  private @Nullable String url;

  /** User name for idgen.jdbc.url. */
  private @Nullable String username;

  /** Password for idgen.jdbc.url. */
  private @Nullable String password;

  /** Table of Snowflake leases, with or without its schema. */
  private String leaseTable = "idgen_lease";

  /** Table of counters, with or without its schema. In Leaf's format, the default is leaf_alloc. */
  private @Nullable String counterTable;

  /** Columns of the counter table. "leaf" shares the table of a Leaf server. */
  private CounterFormat counterFormat = CounterFormat.IDGEN;

  public InitializeSchema getInitializeSchema() {
    return initializeSchema;
  }

  public void setInitializeSchema(InitializeSchema initializeSchema) {
    this.initializeSchema = initializeSchema;
  }

  public @Nullable String getDataSource() {
    return dataSource;
  }

  public void setDataSource(@Nullable String dataSource) {
    this.dataSource = dataSource;
  }

  public @Nullable String getUrl() {
    return url;
  }

  public void setUrl(@Nullable String url) {
    this.url = url;
  }

  public @Nullable String getUsername() {
    return username;
  }

  public void setUsername(@Nullable String username) {
    this.username = username;
  }

  public @Nullable String getPassword() {
    return password;
  }

  public void setPassword(@Nullable String password) {
    this.password = password;
  }

  public String getLeaseTable() {
    return leaseTable;
  }

  public void setLeaseTable(String leaseTable) {
    this.leaseTable = leaseTable;
  }

  public @Nullable String getCounterTable() {
    return counterTable;
  }

  public void setCounterTable(@Nullable String counterTable) {
    this.counterTable = counterTable;
  }

  public CounterFormat getCounterFormat() {
    return counterFormat;
  }

  public void setCounterFormat(CounterFormat counterFormat) {
    this.counterFormat = counterFormat;
  }
}
