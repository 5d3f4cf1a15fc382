package io.idgen.store.jdbc;

import io.idgen.IdSetupException;
import io.idgen.counter.CounterStore;
import io.idgen.lease.LeaseStore;
import io.idgen.store.jdbc.Table.Kind;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;

/**
 * The stores in one SQL database. Each store that is asked for opens a few connections of its own
 * and checks its table, or throws {@link IdSetupException}. Close this after the generators.
 */
public final class JdbcStores implements AutoCloseable {

  private final Supplier<DataSource> target;

  /** The source of the application's transactions, or null if only a URL is known. */
  private final @Nullable DataSource transactions;

  private final List<Database> opened = new CopyOnWriteArrayList<>();
  private InitializeSchema initializeSchema = InitializeSchema.EMBEDDED;

  /** Connects the way this source does. It takes no connection from the source's pool. */
  public JdbcStores(DataSource source) {
    this(source, null);
  }

  /**
   * Connects the way one target of a routing source does.
   *
   * @param targetKey the target's key, or null for the router's default
   */
  public JdbcStores(DataSource source, @Nullable String targetKey) {
    target = () -> Targets.pin(source, targetKey);
    transactions = source;
  }

  /** Connects to a JDBC URL. */
  public JdbcStores(String url, @Nullable String username, @Nullable String password) {
    try {
      DriverManager.getDriver(url);
    } catch (SQLException e) {
      // The message leaves out the URL, which may hold a password.
      throw new IdSetupException(
          "No JDBC driver on the class path accepts idgen.jdbc.url.",
          "Add the driver, and give the URL without quotes, as in jdbc:mysql://db:3306/shop.");
    }
    UrlDataSource source = new UrlDataSource(url);
    source.setUsername(username);
    source.setPassword(password);
    target = () -> source;
    transactions = null;
  }

  /** Sets when the stores asked for after this call create their tables, and returns this. */
  public JdbcStores initializeSchema(InitializeSchema when) {
    initializeSchema = when;
    return this;
  }

  /** Returns a store of leases in the table {@code idgen_lease}. */
  public LeaseStore leases() {
    return leases(null);
  }

  /** Returns a store of leases in this table, or with null in the default one. */
  public LeaseStore leases(@Nullable String table) {
    return open(new Table(Kind.LEASES, table), JdbcLeaseStore::new);
  }

  /** Returns a store of counters in the table {@code idgen_counter}. */
  public CounterStore counters() {
    return counters(null);
  }

  /** Returns a store of counters in this table, or with null in the default one. */
  public CounterStore counters(@Nullable String table) {
    Table counters = new Table(Kind.COUNTERS, table);
    JdbcCounterStore store = open(counters, JdbcCounterStore::new);
    return transactions == null
        ? store
        : new TransactionalJdbcCounterStore(store, counters, transactions);
  }

  /** Returns a store of counters in this table of Leaf's, or with null in {@code leaf_alloc}. */
  public CounterStore leafCounters(@Nullable String table) {
    return open(new Table(Kind.LEAF, table), LeafCounterStore::new);
  }

  /** Closes the stores' connections. The application's own source stays open. */
  @Override
  public void close() {
    opened.forEach(Database::close);
  }

  private <S> S open(Table table, BiFunction<Database, Table, S> store) {
    if (!ClassUtils.isPresent("com.zaxxer.hikari.HikariDataSource", getClass().getClassLoader())) {
      throw new IdSetupException(
          "The JDBC store keeps its own connections in HikariCP, which is not on the class path.",
          "Add com.zaxxer:HikariCP. The application can go on using another pool.");
    }
    Database database = new Database(new PrivatePool(target.get()));
    opened.add(database);
    table.require(database, initializeSchema);
    return store.apply(database, table);
  }
}
