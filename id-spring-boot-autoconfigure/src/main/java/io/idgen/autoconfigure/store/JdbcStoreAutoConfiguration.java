package io.idgen.autoconfigure.store;

import io.idgen.IdSetupException;
import io.idgen.autoconfigure.ConditionalOnStore;
import io.idgen.autoconfigure.ConditionalOnStore.Use;
import io.idgen.autoconfigure.IdgenProperties;
import io.idgen.autoconfigure.StoreType;
import io.idgen.counter.CounterStore;
import io.idgen.lease.LeaseStore;
import io.idgen.store.jdbc.JdbcStores;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;
import org.springframework.jdbc.core.JdbcTemplate;

/** Sets up the stores in a database, once Flyway, Liquibase or {@code schema.sql} has run. */
@AutoConfiguration
@ConditionalOnClass(JdbcTemplate.class)
@ConditionalOnStore(StoreType.JDBC)
public final class JdbcStoreAutoConfiguration {

  JdbcStoreAutoConfiguration() {}

  @Bean
  @Lazy
  @DependsOnDatabaseInitialization
  JdbcStores idgenJdbcStores(IdgenProperties properties, ListableBeanFactory beans) {
    return connect(properties, beans).initializeSchema(properties.jdbc().initializeSchema());
  }

  @Bean
  @ConditionalOnStore(value = StoreType.JDBC, use = Use.LEASES)
  @ConditionalOnMissingBean
  LeaseStore idgenJdbcLeaseStore(IdgenProperties properties, JdbcStores stores) {
    return stores.leases(properties.jdbc().leaseTable());
  }

  @Bean
  @ConditionalOnStore(value = StoreType.JDBC, use = Use.COUNTERS)
  @ConditionalOnMissingBean
  CounterStore idgenJdbcCounterStore(IdgenProperties properties, JdbcStores stores) {
    IdgenProperties.Jdbc jdbc = properties.jdbc();
    return switch (jdbc.counterFormat()) {
      case IDGEN -> stores.counters(jdbc.counterTable());
      case LEAF -> stores.leafCounters(jdbc.counterTable());
    };
  }

  private static JdbcStores connect(IdgenProperties properties, ListableBeanFactory beans) {
    IdgenProperties.Jdbc jdbc = properties.jdbc();
    String url = given(jdbc.url());
    String name = given(jdbc.dataSource());
    if (url != null && name != null) {
      throw new IdSetupException(
          "Both idgen.jdbc.url and idgen.jdbc.data-source are set.", "Remove one of the two.");
    }
    if (url != null) {
      return new JdbcStores(url, given(jdbc.username()), jdbc.password());
    }
    if (given(jdbc.username()) != null || given(jdbc.password()) != null) {
      throw new IdSetupException(
          "idgen.jdbc.username or idgen.jdbc.password is set without idgen.jdbc.url.",
          "Set the URL too, or remove them to connect as the application's DataSource does.");
    }
    if (name != null && beans.containsBean(name) && beans.isTypeMatch(name, DataSource.class)) {
      return new JdbcStores(beans.getBean(name, DataSource.class));
    }

    DataSource primary = beans.getBeanProvider(DataSource.class).getIfUnique();
    if (primary != null) {
      return new JdbcStores(primary, name);
    }
    List<String> names = List.of(beans.getBeanNamesForType(DataSource.class));
    if (names.isEmpty()) {
      throw StoreType.JDBC.missing(
          properties.leaseStore() == StoreType.JDBC ? "idgen.lease-store" : "idgen.counter-store");
    }
    throw new IdSetupException(
        "None of the DataSource beans %s is primary or named by idgen.jdbc.data-source."
            .formatted(names),
        "Set idgen.jdbc.data-source to one of them, the same in all instances.");
  }

  private static @Nullable String given(@Nullable String value) {
    return value == null || value.isBlank() ? null : value.strip();
  }
}
