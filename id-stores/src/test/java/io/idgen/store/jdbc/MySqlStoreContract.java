package io.idgen.store.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolState;
import io.idgen.lease.SlotChange;
import io.idgen.lease.SlotRecord;
import io.idgen.support.StoreKey;
import io.idgen.testing.TestDatabase;
import io.idgen.testing.Together;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

/** The contracts, and the traps that MySQL and MariaDB have in common. */
abstract class MySqlStoreContract extends JdbcStoreContract {

  private static final StoreKey KEY = new StoreKey("shop", "orders");

  @Override
  String farZone() {
    return "SET time_zone = '+05:45'";
  }

  @Test
  void theClockIsRightInTheHourThatRepeats() {
    long clocksGoBack = 1_792_890_000;
    TestDatabase database = newDatabase();
    database
        .jdbc()
        .batchUpdate(
            "REPLACE INTO mysql.time_zone VALUES (9001, 'N')",
            "REPLACE INTO mysql.time_zone_name VALUES ('Test/Autumn', 9001)",
            "REPLACE INTO mysql.time_zone_transition_type"
                + " VALUES (9001, 0, 3600, 0, 'W'), (9001, 1, 7200, 1, 'S')",
            "REPLACE INTO mysql.time_zone_transition VALUES (9001, 1000, 1), (9001, %s, 0)"
                .formatted(clocksGoBack));
    HikariDataSource pool = database.pool();
    pool.setConnectionInitSql(
        "SET time_zone = 'Test/Autumn', timestamp = %s.25".formatted(clocksGoBack + 600));

    try (JdbcStores stores = Opened.on(pool)) {
      LeaseStore store = stores.leases();
      assertThat(store.read(KEY, Set.of(), Long.MAX_VALUE).now())
          .isEqualTo((clocksGoBack + 600) * 1000 + 250);
    }
  }

  @Test
  void aTableMadeByHandWithoutItsKeyAndCollationStillHasOneWinner() {
    TestDatabase database = newDatabase();
    database
        .jdbc()
        .execute(
            "CREATE TABLE idgen_lease (pool VARCHAR(400), slot INT, content VARCHAR(4000))"
                + " CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci");

    try (JdbcStores stores = Opened.on(database.pool())) {
      LeaseStore store = stores.leases();
      assertThat(swap(store, null, record("a"))).containsOnly(1);
      assertThat(swap(store, record("A"), record("b"))).isEmpty();
      assertThatThrownBy(() -> swap(store, null, record("b"))).hasMessageContaining("primary key");
    }
  }

  @Test
  void anAuditTriggersOwnKeyIsNotTakenForTheCount() {
    TestDatabase database = newDatabase();
    JdbcTemplate jdbc = database.jdbc();
    try (JdbcStores stores = Opened.on(database.pool())) {
      CounterStore store = stores.counters();
      jdbc.execute("CREATE TABLE audit (id BIGINT AUTO_INCREMENT PRIMARY KEY)");
      jdbc.execute(
          "CREATE TRIGGER audited AFTER UPDATE ON idgen_counter"
              + " FOR EACH ROW INSERT INTO audit VALUES ()");

      List<CounterRange> ranges = Together.run(8, i -> store.advance(KEY, 0, 100));

      assertThat(ranges).extracting(CounterRange::size).containsOnly(100L);
      assertThat(ranges)
          .extracting(CounterRange::last)
          .doesNotHaveDuplicates()
          .allMatch(last -> last % 100 == 0);
    }
  }

  private static SlotRecord record(String owner) {
    return new SlotRecord(owner, 1, 2, "terms", "host");
  }

  private static Set<Integer> swap(LeaseStore store, SlotRecord from, SlotRecord to) {
    return store.compareAndSet(KEY, PoolState.ALWAYS, List.of(new SlotChange(1, from, to)));
  }
}
