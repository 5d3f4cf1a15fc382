package io.idgen.store.jdbc;

import com.zaxxer.hikari.HikariDataSource;
import io.idgen.autoconfigure.JdbcStoreProperties.InitializeSchema;
import io.idgen.store.jdbc.Table.Kind;
import java.util.function.BiFunction;

/** Stores on their default tables, without a context. */
final class Stores {

  private Stores() {}

  static JdbcLeaseStore leases(HikariDataSource source) {
    return open(source, Kind.LEASES, JdbcLeaseStore::new);
  }

  static JdbcCounterStore counters(HikariDataSource source) {
    return open(source, Kind.COUNTERS, JdbcCounterStore::new);
  }

  static LeafCounterStore leaf(HikariDataSource source) {
    return open(source, Kind.LEAF, LeafCounterStore::new);
  }

  private static <S> S open(
      HikariDataSource source, Kind kind, BiFunction<Database, Table, S> store) {
    Database database = new Database(PrivatePool.like(source));
    Table table = new Table(kind, null);
    table.require(database, InitializeSchema.ALWAYS);
    return store.apply(database, table);
  }
}
