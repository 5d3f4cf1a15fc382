package io.idgen.store.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.idgen.IdSetupException;
import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.support.StoreKey;
import io.idgen.testing.CounterStoreContract;
import io.idgen.testing.TestDatabase;
import io.idgen.testing.TestDatabase.Kind;
import io.idgen.testing.Together;
import java.util.List;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

class LeafTableTest {

  private static final long TOP = Long.MAX_VALUE;

  /** Returns a database with Leaf's table as Leaf has it, and these (tag, max_id, step) rows. */
  private static TestDatabase leafsDatabase(String rows) {
    TestDatabase database = Kind.MARIADB.create();
    database
        .jdbc()
        .batchUpdate(
            "CREATE TABLE leaf_alloc (biz_tag VARCHAR(128) NOT NULL DEFAULT '' PRIMARY KEY,"
                + " max_id BIGINT NOT NULL DEFAULT 1, step INT NOT NULL, description VARCHAR(256),"
                + " update_time TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP"
                + " ON UPDATE CURRENT_TIMESTAMP)",
            "INSERT INTO leaf_alloc (biz_tag, max_id, step) VALUES " + rows);
    return database;
  }

  /** Takes a range as Leaf does: it adds the step, reads the row back, and subtracts the step. */
  private static CounterRange leafFetches(DataSource source, String tag) {
    JdbcTemplate jdbc = new JdbcTemplate(source);
    return new TransactionTemplate(new DataSourceTransactionManager(source))
        .execute(status -> {
          jdbc.update("UPDATE leaf_alloc SET max_id = max_id + step WHERE biz_tag = ?", tag);
          return jdbc.queryForObject(
              "SELECT max_id, step FROM leaf_alloc WHERE biz_tag = ?",
              (row, n) -> new CounterRange(row.getLong(1) - row.getInt(2) - 1, row.getLong(1) - 1),
              tag);
        });
  }

  private static StoreKey key(String name) {
    return new StoreKey("default", name);
  }

  @Test
  void racesWithLeafWithoutAnOverlapOrAGap() {
    TestDatabase database = leafsDatabase("('orders', 1, 50)");
    try (HikariDataSource leaf = database.pool();
        JdbcStores stores = Opened.on(leaf)) {
      CounterStore store = stores.leafCounters(null);
      List<List<CounterRange>> ranges =
          Together.run(
              8,
              i ->
                  Stream.generate(() ->
                          i < 4 ? leafFetches(leaf, "orders") : store.advance(key("orders"), 0, 7))
                      .limit(20)
                      .toList());

      CounterStoreContract.assertTheyTile(
          ranges.stream().flatMap(List::stream).toList(), 80 * 50 + 80 * 7);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"H2", "MARIADB", "POSTGRESQL"})
  void aRowThatRacersCreateIsOneThatLeafCanGoOnFrom(Kind kind) {
    TestDatabase database = kind.create();
    try (JdbcStores stores = Opened.on(database.pool())) {
      CounterStore store = stores.leafCounters(null);
      CounterStoreContract.assertTheyTile(
          Together.run(8, i -> store.advance(key("Order-No"), 0, 10)), 80);
    }

    assertThat(leafFetches(database.jdbc().getDataSource(), "Order-No"))
        .isEqualTo(new CounterRange(80, 1080));
  }

  @ParameterizedTest
  @ValueSource(strings = {"order_no", "ORDER_NO", "orderNo", "order-no"})
  void anotherSpellingGoesOnFromTheExistingRow(String name) {
    TestDatabase database = leafsDatabase("('order_no', 201605131024011015, 50)");
    try (JdbcStores stores = Opened.on(database.pool())) {
      CounterStore store = stores.leafCounters(null);
      assertThat(store.advance(key(name), 0, 1).last()).isEqualTo(201605131024011015L);
    }
  }

  @Test
  void twoRowsThatANameCouldMeanAreRefused() {
    TestDatabase database = leafsDatabase("('order_no', 900, 50), ('orderNo', 5, 50)");
    try (JdbcStores stores = Opened.on(database.pool())) {
      CounterStore store = stores.leafCounters(null);
      assertThatThrownBy(() -> store.advance(key("orderNo"), 0, 1))
          .isInstanceOf(IdSetupException.class)
          .hasMessageContaining("[orderNo, order_no]");
    }
  }

  @Test
  void heedsTheFloorAndStopsWhereMaxIdIsFull() {
    try (JdbcStores stores = Opened.on(leafsDatabase("('a', 0, 50)").pool())) {
      CounterStore store = stores.leafCounters(null);
      assertThat(store.advance(key("a"), 0, 1)).isEqualTo(new CounterRange(0, 1));
      assertThat(store.advance(key("a"), 99, 1)).isEqualTo(new CounterRange(99, 100));
      assertThat(store.advance(key("a"), TOP - 3, 9)).isEqualTo(new CounterRange(TOP - 3, TOP - 1));
      assertThat(store.advance(key("a"), 0, 1).size()).isZero();
      assertThat(store.advance(key("b"), TOP, 1).size()).isZero();
    }
  }
}
