package io.idgen.store.jdbc;

import io.idgen.IdSetupException;
import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.store.internal.Attempts;
import io.idgen.support.StoreKey;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps counters in Leaf's table, which a running Leaf may share. It has no namespaces, and its
 * {@code max_id} is the first number not yet issued. Only that column is ever changed: Leaf works
 * out its own range from {@code step}.
 */
final class LeafCounterStore implements CounterStore {

  private static final int STEP_OF_NEW_ROWS = 1_000;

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
    long firstAllowed = floor == Long.MAX_VALUE ? floor : floor + 1;
    CounterRange moved =
        Attempts.untilWritten(counter, () -> attempt(counter.name(), firstAllowed, count));
    return new CounterRange(moved.after() - 1, moved.last() - 1);
  }

  /**
   * A row that is inserted here is looked up like any other before it is used. So if two instances
   * insert two spellings at once, at most one of them counts.
   */
  private @Nullable CounterRange attempt(String name, long firstAllowed, long count) {
    String tag = tags.get(name);
    if (tag == null) {
      tag = findTag(name);
    }
    if (tag == null) {
      database.write(
          "INSERT INTO %s (biz_tag, max_id, step) VALUES (?, 1, ?)".formatted(table),
          name,
          STEP_OF_NEW_ROWS);
      database.awaitReadsCatchUp(() -> findTag(name) != null);
      return null;
    }
    tags.put(name, tag);
    return maxId.advance(tag, firstAllowed, count, () -> tags.remove(name));
  }

  private @Nullable String findTag(String name) {
    String wanted = StoreKey.canonical(name);
    List<String> found =
        database.query("SELECT biz_tag FROM " + table, (row, n) -> row.getString(1)).stream()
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
