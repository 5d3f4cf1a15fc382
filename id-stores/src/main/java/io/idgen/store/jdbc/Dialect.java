package io.idgen.store.jdbc;

import io.idgen.IdSetupException;
import java.util.Locale;

/** The SQL in which the databases differ. */
enum Dialect {
  MYSQL,
  POSTGRESQL,
  H2;

  static Dialect of(String product) {
    return switch (product) {
      case "MySQL", "MariaDB" -> MYSQL;
      case "PostgreSQL" -> POSTGRESQL;
      case "H2" -> H2;
      default ->
          throw new IdSetupException(
              "The JDBC store works on MySQL, MariaDB, PostgreSQL and H2, not on %s."
                  .formatted(product),
              "Choose another database with idgen.jdbc.data-source or idgen.jdbc.url, or another"
                  + " store with idgen.lease-store and idgen.counter-store.");
    };
  }

  /** Returns the name of the script that creates the tables. */
  String script() {
    return "schema-" + name().toLowerCase(Locale.ROOT) + ".sql";
  }

  /** Returns the clock in epoch milliseconds. No local time is involved: it repeats each autumn. */
  String nowMillis() {
    return switch (this) {
      case MYSQL -> "TIMESTAMPDIFF(MICROSECOND, '1970-01-01 00:00:00', UTC_TIMESTAMP(3)) DIV 1000";
      case POSTGRESQL, H2 -> "CAST(FLOOR(EXTRACT(EPOCH FROM CURRENT_TIMESTAMP) * 1000) AS BIGINT)";
    };
  }

  /** Wraps a column's new value so that the UPDATE's own reply carries it, as a generated key. */
  String reported(String value) {
    return this == MYSQL ? "LAST_INSERT_ID(" + value + ")" : value;
  }

  /** Returns a condition that a column equals a parameter, also in case. */
  String isExactly(String column) {
    return this == MYSQL ? "CAST(" + column + " AS BINARY) = CAST(? AS BINARY)" : column + " = ?";
  }
}
