package io.idgen.store.jdbc;

import io.idgen.IdSetupException;
import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.store.internal.Attempts;
import io.idgen.support.StoreKey;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps counters in Leaf's table, which a running Leaf may share. It has no namespaces, and its
 * {@code max_id} is the first number not yet issued. Only that column is ever changed: Leaf works
 * out its own range from {@code step}.
 */
final class LeafCounterStore implements CounterStore {

  private static final int STEP_OF_NEW_ROWS = 1_000;

  /** Marks the names that the starter makes. They can be many, and have only one spelling. */
  private static final String OWN = "@@";

  private final Database database;
  private final String table;
  private final CounterColumn maxId;

  /** The table's spelling of each name. */
  private final Map<String, String> tags = new ConcurrentHashMap<>();

  LeafCounterStore(Database database, Table table) {
    this.database = database;
    this.table = table.name();
    maxId = new CounterColumn(database, table, "biz_tag", "max_id");
  }

  @Override
  public CounterRange advance(StoreKey counter, long floor, long count) {
    String name = counter.name();
    CounterRange moved =
        Attempts.untilWritten(
            counter,
            () -> {
              String tag = tagOf(name);
              if (tag == null) {
                insert(name);
                return null;
              }
              return maxId.advance(tag, firstAbove(floor), count, () -> whenMissing(name));
            });
    return new CounterRange(moved.after() - 1, moved.last() - 1);
  }

  @Override
  public OptionalLong raise(StoreKey counter, long floor) {
    String name = counter.name();
    long first =
        Attempts.untilWritten(
            counter,
            () -> {
              String tag = tagOf(name);
              if (tag != null) {
                return maxId.raise(tag, firstAbove(floor), 1, () -> whenMissing(name));
              }
              if (floor == 0) {
                return 1L;
              }
              insert(name);
              return null;
            });
    return OptionalLong.of(Math.max(0, first - 1));
  }

  private static long firstAbove(long floor) {
    return floor == Long.MAX_VALUE ? floor : floor + 1;
  }

  /** Returns the table's spelling of a name, or null if it has none. */
  private @Nullable String tagOf(String name) {
    if (name.contains(OWN)) {
      return StoreKey.canonical(name);
    }
    String known = tags.get(name);
    String tag = known != null ? known : findTag(name);
    if (tag != null) {
      tags.put(name, tag);
    }
    return tag;
  }

  private void whenMissing(String name) {
    if (name.contains(OWN)) {
      insert(StoreKey.canonical(name));
    } else {
      tags.remove(name);
    }
  }

  /**
   * A row that is inserted here is looked up like any other before it is used. So if two instances
   * insert two spellings at once, at most one of them counts.
   */
  private void insert(String tag) {
    database.write(
        "INSERT INTO %s (biz_tag, max_id, step) VALUES (?, 1, ?)".formatted(table),
        tag,
        STEP_OF_NEW_ROWS);
    if (!tag.contains(OWN)) {
      database.awaitReadsCatchUp(() -> findTag(tag) != null);
    }
  }

  private @Nullable String findTag(String name) {
    String wanted = StoreKey.canonical(name);
    List<String> found =
        database
            .query(
                "SELECT biz_tag FROM " + table + " WHERE biz_tag NOT LIKE ?",
                (row, n) -> row.getString(1),
                "%" + OWN + "%")
            .stream()
            .filter(tag -> StoreKey.canonical(tag.strip()).equals(wanted))
            .sorted()
            .toList();
    if (found.size() > 1) {
      throw new IdSetupException(
          "The generator '%s' could mean any of the tags %s in %s: case, - and _ do not count."
              .formatted(name, found, table),
          "Keep one of these rows, with the highest max_id of them all, or rename the others.");
    }
    return found.isEmpty() ? null : found.get(0);
  }
}
