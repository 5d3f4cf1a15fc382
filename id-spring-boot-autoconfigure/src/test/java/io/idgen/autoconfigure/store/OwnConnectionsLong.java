package io.idgen.autoconfigure.store;

import static io.idgen.autoconfigure.store.JdbcApps.lastIssued;
import static io.idgen.autoconfigure.store.JdbcApps.orders;
import static org.assertj.core.api.Assertions.assertThat;

import com.alibaba.druid.pool.DruidDataSource;
import com.alibaba.druid.util.DruidPasswordCallback;
import io.idgen.testing.TestDatabase;
import io.idgen.testing.TestDatabase.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.jdbc.datasource.embedded.EmbeddedDatabaseBuilder;
import org.springframework.jdbc.datasource.embedded.EmbeddedDatabaseType;
import org.springframework.transaction.support.TransactionTemplate;

/** The store's connections are like the application's, and independent of them. */
@Timeout(value = 90, threadMode = ThreadMode.SEPARATE_THREAD)
class OwnConnectionsLong {

  /** Draws in transactions that roll back, each of which has taken a connection from the source. */
  private static void assertRollbacksRepeatNothing(ApplicationContextRunner app) {
    app.withPropertyValues("idgen.lease-store=jdbc", "idgen.jdbc.initialize-schema=always")
        .run(context -> {
          TransactionTemplate transaction =
              new TransactionTemplate(
                  new DataSourceTransactionManager(context.getBean(DataSource.class)));
          List<Long> ids = new ArrayList<>();
          for (int i = 0; i < 3; i++) {
            transaction.executeWithoutResult(status -> {
              LongStream.generate(orders(context)::nextId).limit(5).forEach(ids::add);
              status.setRollbackOnly();
            });
          }

          assertThat(ids).isEqualTo(LongStream.rangeClosed(1, 15).boxed().toList());
        });
  }

  @ParameterizedTest
  @EnumSource(names = {"H2", "MARIADB", "POSTGRESQL"})
  void aCallerWhoHoldsHikarisOnlyConnectionAndRollsBackGetsNewIds(Kind kind) {
    TestDatabase database = kind.create();

    assertRollbacksRepeatNothing(
        JdbcApps.on(database)
            .withPropertyValues(
                "spring.datasource.hikari.maximum-pool-size=1",
                "spring.datasource.hikari.auto-commit=false"));
    assertThat(lastIssued(database, "idgen_counter")).isGreaterThanOrEqualTo(15);
  }

  @Test
  void soDoesOneWhoHoldsDruidsWhosePasswordComesFromACallback() {
    TestDatabase database = Kind.H2.create();
    database.jdbc().execute("CREATE USER shop PASSWORD 'secret' ADMIN");
    try (DruidDataSource druid = new DruidDataSource()) {
      druid.setUrl(database.url());
      druid.setUsername("shop");
      DruidPasswordCallback vault = new DruidPasswordCallback();
      vault.setPassword("secret".toCharArray());
      druid.setPasswordCallback(vault);
      druid.setMaxActive(1);
      druid.setDefaultAutoCommit(false);

      assertRollbacksRepeatNothing(JdbcApps.on(() -> new TransactionAwareDataSourceProxy(druid)));
    }
    assertThat(lastIssued(database, "idgen_counter")).isGreaterThanOrEqualTo(15);
  }

  @Test
  void druidsFirewallLetsTheStatementsThrough() throws Exception {
    TestDatabase database = Kind.CONNECTOR_J.create();
    DruidDataSource druid = new DruidDataSource();
    druid.setUrl(database.url());
    druid.setUsername(database.username());
    druid.setFilters("stat,wall");
    druid.setMaxActive(1);

    assertRollbacksRepeatNothing(JdbcApps.on(() -> druid));
  }

  @Test
  void anEmbeddedDatabaseNeedsNoPoolOfTheApplications() {
    assertRollbacksRepeatNothing(
        JdbcApps.on(() ->
            new EmbeddedDatabaseBuilder()
                .setType(EmbeddedDatabaseType.H2)
                .generateUniqueName(true)
                .build()));
  }

  @Test
  void closesItsConnectionsWithTheContext() {
    TestDatabase database = Kind.H2.create();

    JdbcApps.on(database)
        .withPropertyValues("idgen.lease-store=jdbc")
        .run(context -> assertThat(sessions(database)).hasSizeGreaterThan(2));

    assertThat(sessions(database)).hasSize(1);
  }

  private static List<?> sessions(TestDatabase database) {
    return database.jdbc().queryForList("SELECT session_id FROM information_schema.sessions");
  }
}
