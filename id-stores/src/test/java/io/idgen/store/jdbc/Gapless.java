package io.idgen.store.jdbc;

import com.zaxxer.hikari.HikariDataSource;
import io.idgen.IdUnavailableException;
import io.idgen.Idgen;
import io.idgen.SerialGenerator;
import io.idgen.counter.SerialSettings;
import java.sql.SQLException;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** One instance of an application with a gapless serial. */
final class Gapless implements AutoCloseable {

  private static final String SERIALIZATION_FAILURE = "40001";

  private final HikariDataSource pool;
  private final JdbcStores stores;
  private final Idgen idgen;
  private final SerialGenerator serial;
  private final TransactionTemplate transactions;

  Gapless(HikariDataSource pool, String name) {
    this.pool = pool;
    stores = Opened.on(pool);
    idgen = Idgen.builder().counterStore(stores.counters()).build();
    SerialSettings settings = new SerialSettings();
    settings.setGapless(true);
    settings.setDatePattern("none");
    serial = idgen.newSerial(name, settings);
    transactions = new TransactionTemplate(new DataSourceTransactionManager(pool));
  }

  SerialGenerator serial() {
    return serial;
  }

  TransactionTemplate transactions() {
    return transactions;
  }

  /** Repeats a transaction that a snapshot's isolation refuses, as an application has to. */
  String draw(String key, boolean commit) {
    while (true) {
      try {
        return transactions.execute(transaction -> {
          if (!commit) {
            transaction.setRollbackOnly();
          }
          return serial.next(key);
        });
      } catch (IdUnavailableException e) {
        if (!pool.getTransactionIsolation().contains("REPEATABLE") || !isConflict(e)) {
          throw e;
        }
      }
    }
  }

  private static boolean isConflict(IdUnavailableException failure) {
    return failure.getCause() != null
        && failure.getCause().getCause() instanceof SQLException refusal
        && SERIALIZATION_FAILURE.equals(refusal.getSQLState());
  }

  @Override
  public void close() {
    idgen.close();
    stores.close();
    pool.close();
  }
}
