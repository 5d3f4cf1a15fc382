package io.idgen.autoconfigure.store;

import io.idgen.IdGenerator;
import io.idgen.testing.Apps;
import io.idgen.testing.TestDatabase;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.jdbc.DataSourceAutoConfiguration;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.ApplicationContext;

/** Contexts with one segment generator, {@code orders}, that goes to the database for every ID. */
final class JdbcApps {

  private JdbcApps() {}

  static ApplicationContextRunner withoutDataSource() {
    return Apps.bare()
        .withPropertyValues(
            "idgen.lease-store=memory",
            "idgen.generators.orders.type=segment",
            "idgen.generators.orders.step=1",
            "idgen.generators.orders.max-step=1");
  }

  /** Returns a context with the DataSource that Boot makes. */
  static ApplicationContextRunner on(TestDatabase database) {
    return withoutDataSource()
        .withConfiguration(AutoConfigurations.of(DataSourceAutoConfiguration.class))
        .withPropertyValues(database.properties());
  }

  static ApplicationContextRunner on(Supplier<DataSource> source) {
    return withoutDataSource().withBean("dataSource", DataSource.class, source);
  }

  static IdGenerator orders(ApplicationContext context) {
    return context.getBean("orders", IdGenerator.class);
  }

  static long lastIssued(TestDatabase database, String table) {
    return database.jdbc().queryForObject("SELECT last_issued FROM " + table, Long.class);
  }
}
