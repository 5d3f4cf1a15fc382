package io.idgen.store.jdbc;

import io.idgen.IdSetupException;
import io.idgen.internal.support.Failures;
import io.idgen.store.internal.Attempts;
import io.idgen.support.StoreKey;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.ConcurrencyFailureException;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.ArgumentPreparedStatementSetter;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.jdbc.support.KeyHolder;

/**
 * One store's statements. Each is a transaction of its own, so no lock outlives a round trip, and a
 * process that freezes or dies holds up no other. A write is durable when it returns.
 */
final class Database implements AutoCloseable {

  /** The width of the key columns. MySQL can be set to cut a longer key short without an error. */
  private static final int MAX_KEY_LENGTH = 400;

  /** Ends a wait for a row's lock on the server too, where sessions would otherwise pile up. */
  private static final int STATEMENT_SECONDS = 3;

  private static final Duration MAX_READ_LAG = Duration.ofSeconds(1);

  /** How many rows an UPDATE wrote, and the new value if it wrote one and told it. */
  record Report(int rows, @Nullable Long value) {}

  private final PrivatePool pool;
  private final JdbcTemplate jdbc;
  private final Dialect dialect;
  private final Durability durability;

  /** Connects, and takes over the pool: it is closed with this object, or if connecting fails. */
  Database(PrivatePool pool) {
    this.pool = pool;
    jdbc = new JdbcTemplate(pool);
    jdbc.setQueryTimeout(STATEMENT_SECONDS);
    try {
      dialect = Dialect.of(product());
      durability = Durability.of(dialect, jdbc);
    } catch (RuntimeException e) {
      pool.close();
      throw e;
    }
  }

  /** Returns what a pool or counter is stored under. */
  static String key(StoreKey key) {
    String encoded = key.encoded();
    if (encoded.length() > MAX_KEY_LENGTH) {
      throw new IdSetupException(
          "'%s' takes %s characters to store, and the limit is %s."
              .formatted(key, encoded.length(), MAX_KEY_LENGTH),
          "Shorten the generator's name or idgen.namespace.");
    }
    return encoded;
  }

  Dialect dialect() {
    return dialect;
  }

  boolean isInMemory() {
    return durability == Durability.IN_MEMORY;
  }

  <T> List<T> query(String sql, RowMapper<T> mapper, Object... arguments) {
    return retrying(sql, () -> jdbc.query(sql, mapper, arguments));
  }

  /** Returns the row with a primary key, or null. It refuses a table that was made without one. */
  <T> @Nullable T queryByKey(String sql, RowMapper<T> mapper, Object... key) {
    List<T> rows = query(sql, mapper, key);
    if (rows.size() > 1) {
      throw new IdSetupException(
          "There are %s rows for %s in: %s.".formatted(rows.size(), List.of(key), sql),
          "Keep the row with the highest number, and give the table the primary key that the schema script gives it.");
    }
    return rows.isEmpty() ? null : rows.get(0);
  }

  /** Returns how many rows it wrote: none if it inserts a key that exists. */
  int write(String sql, Object... arguments) {
    try {
      return written(sql, () -> jdbc.update(sql, arguments));
    } catch (DuplicateKeyException lostTheRace) {
      return 0;
    }
  }

  /** Runs an UPDATE that sets a column to a {@link Dialect#reported} value. */
  Report writeReporting(String column, String sql, Object... arguments) {
    KeyHolder keys = new GeneratedKeyHolder();
    int rows =
        written(
            sql,
            () ->
                jdbc.update(
                    connection -> {
                      PreparedStatement update =
                          connection.prepareStatement(sql, new String[] {column});
                      new ArgumentPreparedStatementSetter(arguments).setValues(update);
                      return update;
                    },
                    keys));
    Number value = rows == 1 ? keys.getKey() : null;
    return new Report(rows, value == null ? null : value.longValue());
  }

  /**
   * Waits until reads show what a write has just made or met. On one server they do at once.
   *
   * @param shown reads, and returns whether the result agrees with that write
   */
  void awaitReadsCatchUp(BooleanSupplier shown) {
    long start = System.nanoTime();
    while (!shown.getAsBoolean()) {
      if (System.nanoTime() - start > MAX_READ_LAG.toNanos()) {
        throw new IllegalStateException(
            "reads do not show what is written, so they seem to go to a replica that lags. Point"
                + " idgen.jdbc.url or idgen.jdbc.data-source at the primary");
      }
      LockSupport.parkNanos(MAX_READ_LAG.toNanos() / 50);
    }
  }

  @Override
  public void close() {
    pool.close();
  }

  private String product() {
    try {
      return Objects.requireNonNull(
          jdbc.execute((Connection c) -> c.getMetaData().getDatabaseProductName()));
    } catch (DataAccessException e) {
      throw new IdSetupException(
          "The JDBC store cannot connect to its database: " + Failures.describe(e),
          "Check that the database is up, and its URL, user and password. In tests, set"
              + " idgen.lease-store and idgen.counter-store to memory.",
          e);
    }
  }

  private int written(String sql, Supplier<Integer> write) {
    int rows;
    try {
      rows = retrying(sql, write);
    } catch (DataAccessException e) {
      if (!(e instanceof DuplicateKeyException)) {
        // After a switchover the old primary stays connected, and each database refuses in its own
        // way.
        pool.replaceConnections();
      }
      throw e;
    }
    if (rows > 0) {
      durability.afterWrite(jdbc);
    }
    return rows;
  }

  /** Repeats a statement that the database rolled back in favour of a concurrent one. */
  private static <T> T retrying(String sql, Supplier<T> statement) {
    return Attempts.untilWritten(
        sql,
        () -> {
          try {
            return statement.get();
          } catch (ConcurrencyFailureException rolledBack) {
            return null;
          }
        });
  }
}
