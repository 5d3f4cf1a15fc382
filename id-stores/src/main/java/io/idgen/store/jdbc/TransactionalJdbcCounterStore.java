package io.idgen.store.jdbc;

import io.idgen.IdUnavailableException;
import io.idgen.counter.CounterRange;
import io.idgen.counter.TransactionalCounterStore;
import io.idgen.internal.support.Failures;
import io.idgen.support.StoreKey;
import java.sql.Connection;
import java.util.Objects;
import java.util.OptionalLong;
import javax.sql.DataSource;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Adds to a {@link JdbcCounterStore} the statements that run in an application's transaction. */
final class TransactionalJdbcCounterStore implements TransactionalCounterStore {

  private final JdbcCounterStore store;
  private final DataSource source;
  private final JdbcTemplate transaction;
  private final String add;
  private final String select;

  TransactionalJdbcCounterStore(JdbcCounterStore store, Table table, DataSource source) {
    this.store = store;
    this.source = source;
    transaction = new JdbcTemplate(source);
    add =
        "UPDATE %s SET last_issued = GREATEST(last_issued, ?) + ? WHERE name = ?"
            .formatted(table.name());
    select = "SELECT last_issued FROM %s WHERE name = ?".formatted(table.name());
  }

  @Override
  public CounterRange advance(StoreKey counter, long floor, long count) {
    return store.advance(counter, floor, count);
  }

  @Override
  public OptionalLong raise(StoreKey counter, long floor) {
    return store.raise(counter, floor);
  }

  @Override
  public void create(StoreKey counter) {
    store.create(counter);
  }

  @Override
  public CounterRange advanceInTransaction(StoreKey counter, long floor, long count) {
    String key = Database.key(counter);
    try {
      requireTransaction(counter);
      if (transaction.update(add, floor, count, key) != 1) {
        throw new IdUnavailableException(
            ("This transaction cannot see the counter '%s'. If its snapshot is older than the"
                    + " counter, repeat the transaction. Otherwise it runs on another database than"
                    + " the counter store: set idgen.jdbc.data-source.")
                .formatted(counter));
      }
      long last = Objects.requireNonNull(transaction.queryForObject(select, Long.class, key));
      return new CounterRange(last - count, last);
    } catch (DataAccessException e) {
      throw new IdUnavailableException(
          "Counter '%s' has no number to give: %s".formatted(counter, Failures.describe(e)), e);
    }
  }

  /** A transaction of another DataSource's would neither commit this update nor undo it. */
  private void requireTransaction(StoreKey counter) {
    boolean joined =
        TransactionSynchronizationManager.isActualTransactionActive()
            && !TransactionSynchronizationManager.isCurrentTransactionReadOnly()
            && TransactionSynchronizationManager.hasResource(source)
            && Boolean.FALSE.equals(transaction.execute(Connection::getAutoCommit));
    if (!joined) {
      throw new IllegalStateException(
          ("Counter '%s' is gapless, so it needs a transaction on the counter store's DataSource"
                  + " that is not read-only. Call it from a @Transactional method")
              .formatted(counter));
    }
  }
}
