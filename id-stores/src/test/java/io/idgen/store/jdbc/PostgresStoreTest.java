package io.idgen.store.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.idgen.testing.TestDatabase;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class PostgresStoreTest extends JdbcStoreContract {

  @Override
  TestDatabase newDatabase() {
    return TestDatabase.Kind.POSTGRESQL.create();
  }

  @Override
  String farZone() {
    return "SET TIME ZONE 'Asia/Kathmandu'";
  }

  @Test
  void warnsOfCommitsThatACrashCanLose() {
    HikariDataSource lax = newDatabase().pool();
    lax.setConnectionInitSql("SET synchronous_commit = off");

    PrintStream original = System.err;
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    System.setErr(new PrintStream(log, true, UTF_8));

    try (JdbcStores stores = Opened.on(lax)) {
      stores.counters();
    } finally {
      System.setErr(original);
    }

    assertThat(log.toString(UTF_8)).contains("has synchronous_commit=off", "IDs can repeat");
  }
}
