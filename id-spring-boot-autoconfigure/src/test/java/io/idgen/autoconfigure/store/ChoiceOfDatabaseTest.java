package io.idgen.autoconfigure.store;

import static io.idgen.autoconfigure.store.JdbcApps.lastIssued;
import static io.idgen.autoconfigure.store.JdbcApps.orders;
import static io.idgen.testing.Starts.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import com.baomidou.dynamic.datasource.DynamicRoutingDataSource;
import com.baomidou.dynamic.datasource.ds.ItemDataSource;
import com.zaxxer.hikari.HikariDataSource;
import io.idgen.testing.Ports;
import io.idgen.testing.TestDatabase;
import io.idgen.testing.TestDatabase.Kind;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.aop.framework.ProxyFactory;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.jdbc.datasource.AbstractDataSource;
import org.springframework.jdbc.datasource.LazyConnectionDataSourceProxy;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.datasource.lookup.AbstractRoutingDataSource;

/** All fetches go to one database, and the starter never guesses which. */
class ChoiceOfDatabaseTest {

  private final TestDatabase east = Kind.H2.create();
  private final TestDatabase west = Kind.H2.create();
  private final AtomicInteger turn = new AtomicInteger();

  private void assertCountsInTheWestAlone(ApplicationContextRunner app) {
    app.run(context ->
        assertThat(LongStream.generate(orders(context)::nextId).limit(10).toArray())
            .isEqualTo(LongStream.rangeClosed(1, 10).toArray()));

    assertThat(lastIssued(west, "idgen_counter")).isGreaterThanOrEqualTo(10);
    assertThat(east.jdbc().queryForList("SHOW TABLES")).isEmpty();
  }

  private String nextTurn() {
    return turn.incrementAndGet() % 2 == 0 ? "east" : "west";
  }

  private DataSource spring(Supplier<String> key, String defaultKey) {
    AbstractRoutingDataSource router =
        new AbstractRoutingDataSource() {
          @Override
          protected Object determineCurrentLookupKey() {
            return key.get();
          }
        };
    Map<Object, Object> targets = Map.of("east", east.pool(), "west", west.pool());
    router.setTargetDataSources(targets);
    if (defaultKey != null) {
      router.setDefaultTargetDataSource(targets.get(defaultKey));
    }
    router.afterPropertiesSet();
    return router;
  }

  /** A key such as db_east also puts its target in the group db, which takes turns. */
  private DataSource baomidou(String primary, String keyPrefix) {
    DynamicRoutingDataSource router = new DynamicRoutingDataSource(List.of());
    router.setPrimary(primary);
    Map.of(keyPrefix + "east", east.pool(), keyPrefix + "west", west.pool())
        .forEach((key, pool) ->
            router.addDataSource(key, new ItemDataSource(key, pool, pool, false, false, null)));
    return router;
  }

  /** Returns a wrapper of no known class, as tracing libraries make. */
  private static DataSource forwardingTo(Supplier<DataSource> target) {
    return (DataSource)
        Proxy.newProxyInstance(
            ChoiceOfDatabaseTest.class.getClassLoader(),
            new Class<?>[] {DataSource.class},
            (proxy, method, arguments) -> method.invoke(target.get(), arguments));
  }

  private DataSource wrapped(String how, DataSource source) {
    return switch (how) {
      case "lazy" -> {
        LazyConnectionDataSourceProxy lazy = new LazyConnectionDataSourceProxy();
        lazy.setTargetDataSource(source);
        yield lazy;
      }
      case "aop" -> (DataSource) new ProxyFactory(source).getProxy();
      case "tracing" -> forwardingTo(() -> source);
      case "pooled" -> {
        HikariDataSource pool = new HikariDataSource();
        pool.setDataSource(source);
        yield pool;
      }
      default -> source;
    };
  }

  @ParameterizedTest
  @ValueSource(strings = {"bare", "lazy", "aop", "tracing", "pooled"})
  void aRoundRobinRouterIsRefusedUntilATargetIsNamed(String wrapper) {
    ApplicationContextRunner app =
        JdbcApps.on(() -> wrapped(wrapper, spring(this::nextTurn, null)));

    assertFails(app, "routes among [east, west]", "Set idgen.jdbc.data-source");
    assertCountsInTheWestAlone(app.withPropertyValues("idgen.jdbc.data-source=west"));
  }

  @Test
  void aRoundRobinRouterWithADefaultIsPinnedToThat() {
    assertCountsInTheWestAlone(JdbcApps.on(() -> spring(this::nextTurn, "west")));
  }

  @ParameterizedTest
  @CsvSource({", west", "east, west", "west, west"})
  @ExtendWith(OutputCaptureExtension.class)
  void theCallersRoutingKeyPlaysNoPart(String withoutKey, String defaultKey, CapturedOutput log) {
    ThreadLocal<String> key = new InheritableThreadLocal<>();
    key.set("east");

    assertCountsInTheWestAlone(
        JdbcApps.on(() -> spring(() -> key.get() != null ? key.get() : withoutKey, defaultKey)));
    assertThat(log).containsOnlyOnce("IDs come from 'west'");
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(strings = "west")
  void aRouterWithoutADefaultIsRefused(String withoutKey) {
    assertFails(JdbcApps.on(() -> spring(() -> withoutKey, null)), "no single default");
  }

  @ParameterizedTest
  @ValueSource(strings = {"bare", "lazy", "tracing"})
  void baomidousRouterIsPinnedToItsPrimary(String wrapper) {
    assertCountsInTheWestAlone(JdbcApps.on(() -> wrapped(wrapper, baomidou("west", ""))));
  }

  @Test
  void aPrimaryThatIsOneMemberOfAGroupNeedsNoSetting() {
    assertCountsInTheWestAlone(JdbcApps.on(() -> baomidou("db_west", "db_")));
  }

  @Test
  void aPrimaryThatIsAGroupIsRefusedUntilATargetIsNamed() {
    ApplicationContextRunner app = JdbcApps.on(() -> baomidou("db", "db_"));

    assertFails(app, "routes among [db_east, db_west]");
    assertFails(app.withPropertyValues("idgen.jdbc.data-source=db"), "'db' is none of them");
    assertCountsInTheWestAlone(app.withPropertyValues("idgen.jdbc.data-source=db_west"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"lazy", "aop", "tracing", "pooled"})
  void aWrapperOfOneDatabaseNeedsNoSetting(String wrapper) {
    assertCountsInTheWestAlone(JdbcApps.on(() -> wrapped(wrapper, west.jdbc().getDataSource())));
  }

  @Test
  void aHomeMadeRouterIsRefusedUntilAUrlIsGiven() {
    List<DataSource> pools = List.of(east.pool(), west.pool());
    ApplicationContextRunner app =
        JdbcApps.on(() ->
            new AbstractDataSource() {
              @Override
              public Connection getConnection() throws SQLException {
                return pools.get(turn.incrementAndGet() % 2).getConnection();
              }

              @Override
              public Connection getConnection(String username, String password)
                  throws SQLException {
                return getConnection();
              }
            });

    assertFails(app, "cannot tell how", "idgen.jdbc.data-source", "idgen.jdbc.url");
    assertCountsInTheWestAlone(
        app.withPropertyValues("idgen.jdbc.url=" + west.url(), "idgen.jdbc.username=sa"));
  }

  @Test
  void aSourceOfOneSharedConnectionIsRefused() {
    assertFails(
        JdbcApps.on(() -> new SingleConnectionDataSource(west.url(), "sa", "", true)),
        "SingleConnectionDataSource");
  }

  @Test
  void oneOfSeveralBeansIsChosenByName() {
    ApplicationContextRunner app =
        JdbcApps.on(east::pool).withBean("westPool", DataSource.class, west::pool);

    assertFails(app, "[dataSource, westPool]", "idgen.jdbc.data-source");
    assertCountsInTheWestAlone(app.withPropertyValues("idgen.jdbc.data-source=westPool"));
  }

  @ParameterizedTest
  @CsvSource({
    "data-source=other, 'other', but no DataSource bean has that name",
    "username=sa, idgen.jdbc.username, without idgen.jdbc.url",
    "url=\"jdbc:h2:mem:x\", No JDBC driver, without quotes"
  })
  void aBadSettingStopsTheStart(String setting, String what, String why) {
    assertFails(JdbcApps.on(west).withPropertyValues("idgen.jdbc." + setting), what, why);
  }

  @Test
  void noDataSourceAtAllStopsTheStart() {
    assertFails(JdbcApps.withoutDataSource(), "idgen.counter-store asks for a database");
  }

  @Test
  void aDatabaseThatIsDownStopsTheStart() {
    String nowhere = "jdbc:postgresql://127.0.0.1:" + Ports.free() + "/shop";

    assertFails(JdbcApps.on(new TestDatabase(nowhere, "shop", "")), "cannot connect", "refused");
  }
}
