package io.idgen.store.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.IdSetupException;
import io.idgen.counter.CounterStore;
import io.idgen.support.StoreKey;
import io.idgen.testing.TestDatabase;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class H2StoreTest extends JdbcStoreContract {

  @Override
  TestDatabase newDatabase() {
    return TestDatabase.Kind.H2.create().with(";IGNORECASE=TRUE");
  }

  @Override
  String farZone() {
    return "SET TIME ZONE 'Asia/Kathmandu'";
  }

  @Test
  void aRangeIsInTheFileWhenItIsReturned(@TempDir Path directory) {
    StoreKey orders = new StoreKey("shop", "orders");
    try (JdbcStores stores = Opened.on(file(directory, "live").with(";WRITE_DELAY=60000").pool())) {
      CounterStore store = stores.counters();
      store.advance(orders, 0, 100);
      file(directory, "live").jdbc().execute("SHUTDOWN IMMEDIATELY");
    }

    try (JdbcStores stores = Opened.on(file(directory, "live").pool())) {
      CounterStore store = stores.counters();
      assertThat(store.advance(orders, 0, 1).last()).isEqualTo(101);
    }
  }

  @Test
  void refusesAUserWhoCannotHaveTheFileWritten(@TempDir Path directory) {
    TestDatabase admin = file(directory, "db");
    admin.jdbc().execute("CREATE USER clerk PASSWORD 'pw'");

    assertThatThrownBy(new JdbcStores(admin.url(), "clerk", "pw")::counters)
        .isInstanceOf(IdSetupException.class)
        .hasMessageContaining("H2 refuses CHECKPOINT SYNC");
  }

  private static TestDatabase file(Path directory, String name) {
    return new TestDatabase("jdbc:h2:" + directory.resolve(name), "sa", "");
  }
}
