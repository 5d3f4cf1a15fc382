package io.idgen.store.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import io.idgen.counter.CounterStore;
import io.idgen.support.StoreKey;
import io.idgen.testing.Proxy;
import io.idgen.testing.TestDatabase;
import io.idgen.testing.TestDatabase.Kind;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.net.URI;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.springframework.dao.DataAccessException;

@Timeout(value = 90, threadMode = ThreadMode.SEPARATE_THREAD)
class PrivatePoolTest {

  private static final StoreKey KEY = new StoreKey("shop", "orders");

  @Test
  void takesOverThePoolsSchemaButNotItsMeters() {
    TestDatabase database = Kind.POSTGRESQL.create();
    database.jdbc().execute("CREATE SCHEMA shop");
    SimpleMeterRegistry meters = new SimpleMeterRegistry();
    HikariDataSource pool = database.pool();
    pool.setSchema("shop");
    pool.setMetricRegistry(meters);

    try (JdbcStores stores = Opened.on(pool)) {
      CounterStore store = stores.counters();
      store.advance(KEY, 0, 7);

      assertThat(
              database
                  .jdbc()
                  .queryForObject("SELECT last_issued FROM shop.idgen_counter", Long.class))
          .isEqualTo(7);
      assertThat(meters.getMeters()).isEmpty();
    }
  }

  @Test
  void followsAPasswordThatIsRotatedInTheApplicationsPool() {
    TestDatabase database = Kind.H2.create();
    database.jdbc().execute("CREATE USER shop PASSWORD 'old' ADMIN");
    HikariDataSource pool = new TestDatabase(database.url(), "shop", "old").pool();

    try (JdbcStores stores = Opened.on(pool)) {
      CounterStore store = stores.counters();
      database.jdbc().execute("ALTER USER shop SET PASSWORD 'new'");
      pool.setPassword("new");
      database
          .jdbc()
          .execute(
              "SELECT ABORT_SESSION(session_id) FROM information_schema.sessions"
                  + " WHERE user_name = 'SHOP'");

      await()
          .atMost(Duration.ofSeconds(20))
          .pollInterval(Duration.ofMillis(600))
          .ignoreExceptions()
          .until(() -> store.advance(KEY, 0, 1).last() == 1);
    }
  }

  @Test
  void givesUpASilentConnectionAndGoesOnWithAnother() throws Exception {
    TestDatabase direct = Kind.POSTGRESQL.create();
    int port = URI.create(direct.url().substring("jdbc:".length())).getPort();
    try (Proxy network = new Proxy(port)) {
      HikariDataSource pool = direct.pool();
      pool.setJdbcUrl(direct.url().replace(":" + port + "/", ":" + network.port() + "/"));
      try (JdbcStores stores = Opened.on(pool)) {
        CounterStore store = stores.counters();
        store.advance(KEY, 0, 10);
        network.silence();
        network.restore();

        await()
            .atMost(Duration.ofSeconds(45))
            .pollDelay(Duration.ZERO)
            .ignoreExceptions()
            .until(() -> store.advance(KEY, 0, 10).after() == 10);
      }
    }
  }

  @Test
  void leavesNoSessionWaitingForARowThatSomeoneKeepsLocked() throws Exception {
    TestDatabase database = Kind.POSTGRESQL.create();
    try (JdbcStores stores = Opened.on(database.pool());
        Connection admin = database.jdbc().getDataSource().getConnection();
        Statement statement = admin.createStatement()) {
      CounterStore store = stores.counters();
      store.advance(KEY, 0, 10);
      admin.setAutoCommit(false);
      statement.execute("SELECT * FROM idgen_counter FOR UPDATE");

      assertThatThrownBy(() -> store.advance(KEY, 0, 10)).isInstanceOf(DataAccessException.class);
      assertThat(database.jdbc().queryForList("SELECT pid FROM pg_locks WHERE NOT granted"))
          .isEmpty();
    }
  }
}
