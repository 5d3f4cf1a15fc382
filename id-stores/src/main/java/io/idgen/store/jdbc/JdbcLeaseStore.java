package io.idgen.store.jdbc;

import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolState;
import io.idgen.lease.SlotChange;
import io.idgen.lease.SlotRecord;
import io.idgen.store.internal.Attempts;
import io.idgen.support.StoreKey;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps each slot's record in a row, and a pool's cursor in the row of slot -1. */
final class JdbcLeaseStore implements LeaseStore {

  private static final int CURSOR = -1;

  private record Row(long now, int slot, @Nullable String content) {}

  private final Database database;

  private final String selectWithClock;
  private final String select;
  private final String insert;
  private final String replace;

  JdbcLeaseStore(Database database, Table table) {
    this.database = database;

    Dialect dialect = database.dialect();
    selectWithClock =
        "SELECT %s, slot, content FROM (SELECT 1 AS n) one_row LEFT JOIN %s ON pool = ? AND slot "
            .formatted(dialect.nowMillis(), table.name());
    select = "SELECT content FROM %s WHERE pool = ? AND slot = ?".formatted(table.name());
    insert = "INSERT INTO %s (pool, slot, content) VALUES (?, ?, ?)".formatted(table.name());
    replace =
        "UPDATE %s SET content = ? WHERE pool = ? AND slot = ? AND %s"
            .formatted(table.name(), dialect.isExactly("content"));
  }

  @Override
  public PoolState read(StoreKey pool, Set<Integer> slots, long latestBelievable) {
    String wanted =
        slots.isEmpty()
            ? ">= 0"
            : slots.stream().map(String::valueOf).collect(Collectors.joining(", ", "IN (", ")"));
    List<Row> rows =
        database.query(
            selectWithClock + wanted,
            (row, n) -> new Row(row.getLong(1), row.getInt(2), row.getString(3)),
            Database.key(pool));
    Map<Integer, SlotRecord> records = new HashMap<>();
    for (Row row : rows) {
      if (row.content() != null) {
        records.put(row.slot(), SlotRecord.decode(row.content()));
      }
    }
    // Nothing tells a client that a failover or a restored dump has lost commits.
    return new PoolState(rows.get(0).now(), PoolState.ALWAYS, records, false);
  }

  @Override
  public long nextCursor(StoreKey pool) {
    String key = Database.key(pool);
    return Attempts.untilWritten(
        pool,
        () -> {
          String current = content(key, CURSOR);
          long next = current == null ? 1 : Long.parseLong(current) + 1;
          return swap(key, CURSOR, current, Long.toString(next)) ? next : null;
        });
  }

  @Override
  public Set<Integer> compareAndSet(StoreKey pool, long since, List<SlotChange> changes) {
    String key = Database.key(pool);
    Set<Integer> written = new HashSet<>();
    for (SlotChange change : changes) {
      String expected = change.expected() == null ? null : change.expected().encode();
      if (since == PoolState.ALWAYS
          && swap(key, change.slot(), expected, change.replacement().encode())) {
        written.add(change.slot());
      }
    }
    return written;
  }

  @Override
  public String name() {
    return "the database";
  }

  private boolean swap(String key, int slot, @Nullable String expected, String replacement) {
    if (replacement.equals(expected)) {
      // MySQL can be set to count only the rows that an UPDATE changed.
      return replacement.equals(content(key, slot));
    }
    int rows =
        expected == null
            ? database.write(insert, key, slot, replacement)
            : database.write(replace, replacement, key, slot, expected);
    if (rows == 0 || expected == null) {
      // Reading an insert back is also what stops a second winner in a table without its key.
      database.awaitReadsCatchUp(() -> !Objects.equals(expected, content(key, slot)));
    }
    return rows == 1;
  }

  private @Nullable String content(String key, int slot) {
    return database.queryByKey(select, (row, n) -> row.getString(1), key, slot);
  }
}
