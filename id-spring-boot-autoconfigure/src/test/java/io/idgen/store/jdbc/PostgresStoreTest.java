package io.idgen.store.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.idgen.testing.TestDatabase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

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
  @ExtendWith(OutputCaptureExtension.class)
  void warnsOfCommitsThatACrashCanLose(CapturedOutput log) {
    HikariDataSource lax = newDatabase().pool();
    lax.setConnectionInitSql("SET synchronous_commit = off");

    Stores.counters(lax).close();

    assertThat(log).contains("has synchronous_commit=off", "IDs can repeat");
  }
}
