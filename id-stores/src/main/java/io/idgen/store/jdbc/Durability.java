package io.idgen.store.jdbc;

import io.idgen.IdSetupException;
import io.idgen.internal.support.Failures;
import org.apache.commons.logging.LogFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcOperations;

/** What it takes for a write to outlive a crash of the database. */
enum Durability {
  /** The commit. */
  ON_COMMIT,
  /** A checkpoint: H2 writes its file up to a second after a commit. */
  ON_CHECKPOINT,
  /** Nothing can: the application's rows end with the database, too. */
  IN_MEMORY;

  private static final String CHECKPOINT = "CHECKPOINT SYNC";

  static Durability of(Dialect dialect, JdbcOperations jdbc) {
    return switch (dialect) {
      case MYSQL ->
          ofServer(
              jdbc,
              "SHOW VARIABLES WHERE Variable_name = 'innodb_flush_log_at_trx_commit'"
                  + " AND Value IN ('0', '2')");
      case POSTGRESQL ->
          ofServer(
              jdbc,
              "SELECT name, setting FROM pg_settings"
                  + " WHERE name IN ('synchronous_commit', 'fsync') AND setting = 'off'");
      case H2 ->
          jdbc.queryForObject("SELECT DATABASE_PATH()", String.class) == null
              ? IN_MEMORY
              : ofH2File(jdbc);
    };
  }

  void afterWrite(JdbcOperations jdbc) {
    if (this == ON_CHECKPOINT) {
      jdbc.execute(CHECKPOINT);
    }
  }

  private static Durability ofServer(JdbcOperations jdbc, String laxSettings) {
    for (String setting :
        jdbc.query(laxSettings, (row, n) -> row.getString(1) + "=" + row.getString(2))) {
      LogFactory.getLog(Durability.class)
          .warn(
              "The JDBC store's database has %s. If it crashes, it can forget what it granted, and IDs can repeat."
                  .formatted(setting));
    }
    return ON_COMMIT;
  }

  private static Durability ofH2File(JdbcOperations jdbc) {
    try {
      jdbc.execute(CHECKPOINT);
      return ON_CHECKPOINT;
    } catch (DataAccessException e) {
      throw new IdSetupException(
          "H2 refuses %s, without which a crash can repeat IDs: %s"
              .formatted(CHECKPOINT, Failures.describe(e)),
          "Connect as an H2 administrator, if need be with idgen.jdbc.url and idgen.jdbc.username.",
          e);
    }
  }
}
