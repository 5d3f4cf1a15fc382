package io.idgen.store.jdbc;

import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.store.internal.Attempts;
import io.idgen.support.StoreKey;
import java.util.OptionalLong;

/** Keeps each counter in a row, and advances it with one statement. */
final class JdbcCounterStore implements CounterStore {

  private final Database database;
  private final CounterColumn lastIssued;
  private final String insert;

  JdbcCounterStore(Database database, Table table) {
    this.database = database;
    lastIssued = new CounterColumn(database, table, "name", "last_issued");
    insert = "INSERT INTO %s (name, last_issued) VALUES (?, 0)".formatted(table.name());
  }

  @Override
  public CounterRange advance(StoreKey counter, long floor, long count) {
    String key = Database.key(counter);
    return Attempts.untilWritten(
        counter, () -> lastIssued.advance(key, floor, count, () -> database.write(insert, key)));
  }

  @Override
  public OptionalLong raise(StoreKey counter, long floor) {
    String key = Database.key(counter);
    return OptionalLong.of(
        Attempts.untilWritten(
            counter, () -> lastIssued.raise(key, floor, 0, () -> insertAndAwait(key))));
  }

  /** Inserts the counter's row if it is missing. */
  void create(StoreKey counter) {
    String key = Database.key(counter);
    if (lastIssued.read(key) == null) {
      database.write(insert, key);
    }
  }

  private void insertAndAwait(String key) {
    database.write(insert, key);
    database.awaitReadsCatchUp(() -> lastIssued.read(key) != null);
  }
}
