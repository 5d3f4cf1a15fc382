package io.idgen.store.jdbc;

import io.idgen.counter.CounterRange;
import org.jspecify.annotations.Nullable;

/**
 * A column of numbers that only grow, with one row for each key. One UPDATE adds to a number and
 * reports the sum, so racers queue and none starves. Compare-and-set does the rest: the top of the
 * range, and MySQL tables with a trigger, which hides the sum.
 */
final class CounterColumn {

  private final Database database;
  private final String column;
  private final String add;
  private final String select;
  private final String replace;
  private final String raise;
  private volatile boolean sumIsHidden;

  CounterColumn(Database database, Table table, String keyColumn, String column) {
    this.database = database;
    this.column = column;
    String update = "UPDATE %s SET %s = ".formatted(table.name(), column);
    String row = " WHERE %s = ?".formatted(keyColumn);
    String sum = database.dialect().reported("GREATEST(%s, ?) + ?".formatted(column));
    add = update + sum + row + " AND %s <= ?".formatted(column);
    select = "SELECT %s FROM %s".formatted(column, table.name()) + row;
    raise = update + "?" + row + " AND %s < ?".formatted(column);
    replace = update + "?" + row + " AND %s = ?".formatted(column);
  }

  /**
   * Returns the range through which the row's number moved, or null if it is to be tried again.
   *
   * @param whenMissing what to do if there is no such row
   */
  @Nullable CounterRange advance(String key, long floor, long count, Runnable whenMissing) {
    long highestStart = Long.MAX_VALUE - count;
    if (floor <= highestStart && !sumIsHidden) {
      Database.Report report =
          database.writeReporting(column, add, floor, count, key, highestStart);
      if (report.rows() == 1 && report.value() != null) {
        return new CounterRange(report.value() - count, report.value());
      }
      sumIsHidden = report.rows() > 0;
    }
    Long value = read(key);
    if (value == null) {
      whenMissing.run();
      return null;
    }

    CounterRange range = CounterRange.after(value, floor, count);
    if (range.last() == value || database.write(replace, range.last(), key, value) == 1) {
      return range;
    }
    database.awaitReadsCatchUp(() -> !value.equals(read(key)));
    return null;
  }

  /** Returns the row's number, or null if there is no such row. It waits for no lock. */
  @Nullable Long read(String key) {
    return database.queryByKey(select, (row, n) -> row.getLong(1), key);
  }

  /**
   * Raises the row's number to a floor. Returns what it was, or null if it is to be tried again.
   *
   * @param initial the number of a new row, which a missing row stands for
   */
  @Nullable Long raise(String key, long floor, long initial, Runnable whenMissing) {
    Long value = read(key);
    if (value == null && floor > initial) {
      whenMissing.run();
      return null;
    }
    long found = value == null ? initial : value;
    // The UPDATE decides whether the number was below: the read may have gone to a lagging replica.
    return found >= floor || database.write(raise, floor, key, floor) == 1 ? found : floor;
  }
}
