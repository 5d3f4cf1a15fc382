package io.idgen.store.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.idgen.Idgen;
import io.idgen.SerialGenerator;
import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.counter.SerialSettings;
import io.idgen.lease.LeaseStore;
import io.idgen.lease.SlotChange;
import io.idgen.support.StoreKey;
import io.idgen.testing.CounterStoreContract;
import io.idgen.testing.LeaseStoreContract;
import io.idgen.testing.TestDatabase;
import io.idgen.testing.Together;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both contracts on one kind of database, through pools whose autocommit is off. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class JdbcStoreContract {

  private static final String COMMITTED = "TRANSACTION_READ_COMMITTED";
  private static final String REPEATABLE = "TRANSACTION_REPEATABLE_READ";

  private TestDatabase database;
  private JdbcStores committed;
  private JdbcStores repeatable;
  private LeaseStore leases;
  private LeaseStore repeatableLeases;
  private CounterStore counters;
  private CounterStore repeatableCounters;

  abstract TestDatabase newDatabase();

  /** Returns the statement that puts a session in a zone far from UTC. */
  abstract String farZone();

  @BeforeAll
  void connect() {
    database = newDatabase();
    committed = Opened.on(pool(COMMITTED));
    repeatable = Opened.on(pool(REPEATABLE));
    leases = committed.leases();
    repeatableLeases = repeatable.leases();
    counters = committed.counters();
    repeatableCounters = repeatable.counters();
  }

  @AfterAll
  void disconnect() {
    committed.close();
    repeatable.close();
  }

  private HikariDataSource pool(String isolation) {
    HikariDataSource pool = database.pool();
    pool.setTransactionIsolation(isolation);
    pool.setAutoCommit(false);
    pool.setConnectionInitSql(farZone());
    return pool;
  }

  @Test
  void aRangeIsCommittedInTheDocumentedFormatWhenItIsReturned() {
    counters.advance(new StoreKey("shop", "Order-No"), 0, 42);

    assertThat(
            database
                .jdbc()
                .queryForObject(
                    "SELECT last_issued FROM idgen_counter WHERE name = 'shop:orderno'",
                    Long.class))
        .isEqualTo(42);
  }

  @Test
  void eightInstancesCreateTheTableAndACounterAtOnce() {
    TestDatabase empty = newDatabase();

    List<Long> ends =
        Together.run(
            8,
            i -> {
              try (JdbcStores stores = Opened.on(empty.pool())) {
                CounterStore store = stores.counters();
                return store.advance(new StoreKey("shop", "orders"), 0, 10).last();
              }
            });

    assertThat(ends).containsExactlyInAnyOrder(10L, 20L, 30L, 40L, 50L, 60L, 70L, 80L);
  }

  @Test
  void aCounterWithTwoRowsGivesNothing() {
    TestDatabase keyless = newDatabase();
    keyless.jdbc().execute("CREATE TABLE idgen_counter (name VARCHAR(400), last_issued BIGINT)");
    keyless.jdbc().execute("INSERT INTO idgen_counter VALUES ('a:b', 100), ('a:b', 0)");

    try (JdbcStores stores = Opened.on(keyless.pool())) {
      CounterStore store = stores.counters();
      assertThatThrownBy(() -> store.advance(new StoreKey("a", "b"), 0, 1))
          .hasMessageContaining("There are 2 rows for [a:b]");
    }
  }

  @Nested
  class Leases extends LeaseStoreContract {

    @Override
    protected LeaseStore store() {
      return leases;
    }

    @Test
    void aRecordInAnotherCaseIsAnotherRecord() {
      write(new SlotChange(1, null, record("a", 10)));

      assertThat(write(new SlotChange(1, record("A", 10), record("b", 20)))).isEmpty();
    }

    @Test
    void aWriteThatChangesNothingStillCounts() {
      write(new SlotChange(1, null, record("a", 10)));

      assertThat(write(new SlotChange(1, record("a", 10), record("a", 10)))).containsOnly(1);
      assertThat(write(new SlotChange(1, record("b", 10), record("b", 10)))).isEmpty();
    }

    @Test
    void theCursorIsNoSlot() {
      store().nextCursor(pool);

      assertThat(readAll().records()).isEmpty();
    }
  }

  @Nested
  class LeasesUnderRepeatableRead extends LeaseStoreContract {

    @Override
    protected LeaseStore store() {
      return repeatableLeases;
    }
  }

  @Nested
  class Counters extends CounterStoreContract {

    @Override
    protected CounterStore store() {
      return counters;
    }

    @Test
    void racersForTheLastNumbersShareThemOut() {
      store().advance(counter, Long.MAX_VALUE - 26, 1);

      assertThat(Together.run(8, i -> store().advance(counter, 0, 10)))
          .extracting(CounterRange::size)
          .containsExactlyInAnyOrder(10L, 10L, 5L, 0L, 0L, 0L, 0L, 0L);
    }

    @Test
    void refusesAKeyThatItsColumnWouldCutShort() {
      assertThatThrownBy(() -> store().advance(new StoreKey("a", "x".repeat(399)), 0, 1))
          .hasMessageContaining("401 characters to store, and the limit is 400");
    }
  }

  @Nested
  class CountersUnderRepeatableRead extends CounterStoreContract {

    @Override
    protected CounterStore store() {
      return repeatableCounters;
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {COMMITTED, REPEATABLE})
  void gaplessNumbersAreExactlyOneToNDespiteRollbacks(String isolation) {
    String name = "invoice" + isolation;
    try (Gapless one = new Gapless(pool(isolation), name);
        Gapless other = new Gapless(pool(isolation), name)) {
      List<List<String>> committed =
          Together.run(
              16,
              thread -> {
                List<String> kept = new ArrayList<>();
                for (int i = 0; i < 9; i++) {
                  boolean commit = (thread + i) % 3 > 0;
                  String number = (thread % 2 == 0 ? one : other).draw("shop", commit);
                  if (commit) {
                    kept.add(number);
                  }
                }
                return kept;
              });

      assertThat(committed.stream().flatMap(List::stream).map(Integer::valueOf))
          .containsExactlyInAnyOrderElementsOf(IntStream.rangeClosed(1, 96).boxed().toList());
    }
  }

  @Test
  void aGaplessNumberNeedsAWritingTransactionOnItsOwnDataSource() {
    try (Gapless invoices = new Gapless(pool(COMMITTED), "outside");
        Gapless other = new Gapless(pool(COMMITTED), "outside")) {
      ThrowingCallable next = () -> invoices.serial().next();

      assertThatThrownBy(next)
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("@Transactional");
      other
          .transactions()
          .executeWithoutResult(
              foreign -> assertThatThrownBy(next).isInstanceOf(IllegalStateException.class));
      List<String> inOne =
          invoices
              .transactions()
              .execute(own -> List.of(invoices.serial().next(), invoices.serial().next()));
      assertThat(inOne).containsExactly("000001", "000002");
      invoices.transactions().setReadOnly(true);
      invoices
          .transactions()
          .executeWithoutResult(
              readOnly -> assertThatThrownBy(next).isInstanceOf(IllegalStateException.class));
    }
  }

  @Test
  void keysThatACollationWouldConfuseCountApart() {
    for (CounterStore store : List.of(counters, committed.leafCounters(null))) {
      try (Idgen idgen = Idgen.builder().counterStore(store).build()) {
        SerialGenerator serial = idgen.newSerial("Order-No", new SerialSettings());

        assertThat(
                Stream.of("1-23", "12-3", "A", "a", "a ", "á", "店铺一", "店铺二", "'; --")
                    .map(serial::next))
            .allMatch(number -> number.endsWith("000001"));
      }
    }
  }
}
