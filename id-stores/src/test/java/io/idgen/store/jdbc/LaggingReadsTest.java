package io.idgen.store.jdbc;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.counter.CounterStore;
import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolState;
import io.idgen.lease.SlotChange;
import io.idgen.lease.SlotRecord;
import io.idgen.support.StoreKey;
import io.idgen.testing.TestDatabase;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** A proxy sends each SELECT to a replica that has the tables, and gets no later write. */
class LaggingReadsTest {

  private static final StoreKey KEY = new StoreKey("shop", "orders");

  private final TestDatabase primary = TestDatabase.Kind.H2.create();
  private final TestDatabase replica = TestDatabase.Kind.H2.create();
  private final JdbcStores stores = new JdbcStores(new SplitReads());

  @BeforeEach
  void createTablesAndOneRowOfEach() {
    for (TestDatabase each : List.of(primary, replica)) {
      try (JdbcStores direct = Opened.on(each.pool())) {
        direct.leases().nextCursor(KEY);
        direct.counters().advance(KEY, Long.MAX_VALUE - 100, 1);
        direct.leafCounters(null);
      }
    }
  }

  @AfterEach
  void close() {
    stores.close();
  }

  @Test
  void leasesSaySo() {
    LeaseStore leases = stores.leases();
    leases.nextCursor(KEY);
    var claim = List.of(new SlotChange(1, null, new SlotRecord("a", 1, 2, "terms", "host")));

    assertNamesTheReplica(() -> leases.nextCursor(KEY));
    assertNamesTheReplica(() -> leases.compareAndSet(KEY, PoolState.ALWAYS, claim));
  }

  @Test
  void countersSaySo() {
    CounterStore counters = stores.counters();
    counters.advance(KEY, 0, 1);

    assertNamesTheReplica(() -> counters.advance(KEY, 0, 1_000));
    assertNamesTheReplica(() -> stores.leafCounters(null).advance(KEY, 0, 1));
  }

  private static void assertNamesTheReplica(ThrowingCallable call) {
    assertThatThrownBy(call).hasMessageContainingAll("a replica that lags", "idgen.jdbc.url");
  }

  private final class SplitReads extends DriverManagerDataSource {

    @Override
    public Connection getConnection() throws SQLException {
      Connection writes = primary.jdbc().getDataSource().getConnection();
      Connection reads = replica.jdbc().getDataSource().getConnection();
      return (Connection)
          Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {Connection.class},
              (proxy, method, arguments) -> {
                boolean select = arguments != null && (arguments[0] + "").startsWith("SELECT");
                if (method.getName().equals("close")) {
                  reads.close();
                }
                try {
                  return method.invoke(select ? reads : writes, arguments);
                } catch (InvocationTargetException e) {
                  throw e.getCause();
                }
              });
    }
  }
}
