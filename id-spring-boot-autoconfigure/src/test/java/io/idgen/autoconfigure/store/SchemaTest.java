package io.idgen.autoconfigure.store;

import static io.idgen.autoconfigure.store.JdbcApps.lastIssued;
import static io.idgen.autoconfigure.store.JdbcApps.orders;
import static io.idgen.testing.Starts.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.testing.TestDatabase;
import io.idgen.testing.TestDatabase.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.flyway.FlywayAutoConfiguration;
import org.springframework.boot.autoconfigure.liquibase.LiquibaseAutoConfiguration;
import org.springframework.boot.autoconfigure.sql.init.SqlInitializationAutoConfiguration;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.ApplicationContext;

class SchemaTest {

  private static final String SCRIPT = "classpath:io/idgen/store/jdbc/schema-h2.sql";

  private final TestDatabase h2 = Kind.H2.create();

  private List<String> tables() {
    return h2.jdbc().query("SHOW TABLES", (row, n) -> row.getString(1));
  }

  /** The bean that draws is the application's, and so is made before any auto-configured one. */
  private static void assertABeanCanDrawAsItIsMade(ApplicationContextRunner app) {
    app.withPropertyValues("idgen.lease-store=jdbc")
        .withUserConfiguration(EarlyBird.class)
        .run(context -> assertThat(context.getBean(EarlyBird.class).id).isEqualTo(1));
  }

  static final class EarlyBird {
    final long id;

    EarlyBird(ApplicationContext context) {
      id = orders(context).nextId();
    }
  }

  @Test
  void onlyTheTablesInUseAreMade() {
    JdbcApps.on(h2).run(context -> assertThat(tables()).containsExactly("IDGEN_COUNTER"));
    JdbcApps.on(h2)
        .withPropertyValues("idgen.lease-store=jdbc")
        .run(context -> assertThat(tables()).containsExactly("IDGEN_COUNTER", "IDGEN_LEASE"));
  }

  @Test
  void neverMeansNever() {
    assertFails(JdbcApps.on(h2).withPropertyValues("idgen.jdbc.initialize-schema=Never"), SCRIPT);
  }

  @Test
  void anH2FileIsNotEmbedded(@TempDir Path directory) {
    assertFails(JdbcApps.on(new TestDatabase("jdbc:h2:" + directory + "/db", "sa", "")), SCRIPT);
  }

  @ParameterizedTest
  @CsvSource({"MARIADB, mysql", "POSTGRESQL, postgresql"})
  void aServerWithoutTheTableStopsTheStartAndNamesAScriptThatWorks(Kind kind, String platform) {
    ApplicationContextRunner app = JdbcApps.on(kind.create());
    String script = "classpath:io/idgen/store/jdbc/schema-" + platform + ".sql";

    assertFails(app, "idgen_counter", script, "idgen.jdbc.initialize-schema=always");
    assertABeanCanDrawAsItIsMade(
        app.withConfiguration(AutoConfigurations.of(SqlInitializationAutoConfiguration.class))
            .withPropertyValues(
                "spring.sql.init.mode=always", "spring.sql.init.schema-locations=" + script));
  }

  /** Flyway refuses a schema in which someone else has made a table first. */
  @Test
  void startsAfterFlyway(@TempDir Path migrations) throws IOException {
    try (InputStream script =
        getClass().getResourceAsStream("/io/idgen/store/jdbc/schema-h2.sql")) {
      Files.copy(script, migrations.resolve("V1__idgen.sql"));
    }

    assertABeanCanDrawAsItIsMade(
        JdbcApps.on(h2)
            .withConfiguration(AutoConfigurations.of(FlywayAutoConfiguration.class))
            .withPropertyValues("spring.flyway.locations=filesystem:" + migrations));
  }

  @Test
  void startsAfterLiquibase() {
    assertABeanCanDrawAsItIsMade(
        JdbcApps.on(h2)
            .withConfiguration(AutoConfigurations.of(LiquibaseAutoConfiguration.class))
            .withPropertyValues(
                "idgen.jdbc.initialize-schema=never",
                "spring.liquibase.analytics-enabled=false",
                "spring.liquibase.change-log=" + SCRIPT));
  }

  @Test
  void aSegmentGoesOnWhereLeafStands() {
    h2.jdbc()
        .execute(
            "CREATE TABLE leaf_alloc (biz_tag VARCHAR(128) PRIMARY KEY, max_id BIGINT, step INT)");
    h2.jdbc().execute("INSERT INTO leaf_alloc VALUES ('orders', 4001, 2000)");
    ApplicationContextRunner app = JdbcApps.on(h2);

    assertFails(
        app.withPropertyValues("idgen.jdbc.counter-table=leaf_alloc"),
        "idgen.jdbc.counter-format=leaf");
    app.withPropertyValues("idgen.jdbc.counter-format=leaf")
        .run(context -> assertThat(orders(context).nextId()).isEqualTo(4001));
  }

  @Test
  void theTablesCanHaveOtherNames() {
    h2.jdbc().execute("CREATE SCHEMA ids");

    assertABeanCanDrawAsItIsMade(
        JdbcApps.on(h2)
            .withPropertyValues(
                "idgen.jdbc.counter-table=ids.counters", "idgen.jdbc.lease-table=Slots"));

    assertThat(tables()).containsExactly("SLOTS");
    assertThat(lastIssued(h2, "ids.counters")).isPositive();
  }

  @ParameterizedTest
  @ValueSource(strings = {"a; DROP TABLE b", "`a`", "a.b.c", "1a", "a-b", "a."})
  void aNameThatIsNoPlainIdentifierIsRefused(String name) {
    assertFails(
        JdbcApps.on(h2).withPropertyValues("idgen.jdbc.counter-table=" + name),
        "idgen.jdbc.counter-table is '" + name + "'");
  }
}
