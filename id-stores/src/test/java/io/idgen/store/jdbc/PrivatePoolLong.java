package io.idgen.store.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.util.Credentials;
import io.idgen.counter.CounterStore;
import io.idgen.support.StoreKey;
import io.idgen.testing.Ports;
import io.idgen.testing.Proxy;
import io.idgen.testing.TestDatabase;
import io.idgen.testing.TestDatabase.Kind;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.springframework.dao.DataAccessException;

@Timeout(value = 90, threadMode = ThreadMode.SEPARATE_THREAD)
class PrivatePoolLong {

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
  void asksForCredentialsAsHikariDoes() {
    TestDatabase database = Kind.H2.create();
    database.jdbc().execute("CREATE USER shop PASSWORD 'token' ADMIN");
    HikariDataSource pool =
        new HikariDataSource() {
          @Override
          public Credentials getCredentials() {
            return Credentials.of("shop", "token");
          }
        };
    pool.setJdbcUrl(database.url());

    try (JdbcStores stores = Opened.on(pool)) {
      assertThat(stores.counters().advance(KEY, 0, 1).last()).isEqualTo(1);
    }
  }

  @Test
  void connectsLikeAPoolThatNamesADataSourceClass() {
    HikariDataSource pool = new HikariDataSource();
    pool.setDataSourceClassName("org.h2.jdbcx.JdbcDataSource");
    pool.addDataSourceProperty("url", Kind.H2.create().url());
    pool.setUsername("sa");
    pool.setPassword("");

    try (JdbcStores stores = Opened.on(pool)) {
      assertThat(stores.counters().advance(KEY, 0, 1).last()).isEqualTo(1);
      assertThat(pool.getUsername()).isEqualTo("sa");
    }
  }

  @Test
  void leavesTheLoginTimeoutOfTheJvmAlone() {
    TestDatabase database = Kind.H2.create();
    int before = DriverManager.getLoginTimeout();
    try {
      for (int seconds : new int[] {0, 7}) {
        DriverManager.setLoginTimeout(seconds);
        for (JdbcStores stores :
            List.of(
                new JdbcStores(database.pool()),
                new JdbcStores(database.jdbc().getDataSource()),
                new JdbcStores(database.url(), "sa", ""))) {
          try (stores) {
            stores.leases();
          }
          assertThat(DriverManager.getLoginTimeout()).isEqualTo(seconds);
        }
      }
    } finally {
      DriverManager.setLoginTimeout(before);
    }
  }

  @Test
  void givesUpALoginThatGetsNoAnswer() throws Exception {
    try (Proxy network = new Proxy(Ports.free())) {
      network.silence();
      String url = "jdbc:postgresql://127.0.0.1:" + network.port() + "/shop?sslmode=disable";
      HikariDataSource pool = new TestDatabase(url, "shop", "").pool();
      pool.setConnectionTimeout(1_000);

      assertThatThrownBy(Opened.on(pool)::leases).hasMessageContaining("no connection within 1 s");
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
