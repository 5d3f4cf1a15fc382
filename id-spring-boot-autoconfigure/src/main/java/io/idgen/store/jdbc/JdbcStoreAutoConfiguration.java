package io.idgen.store.jdbc;

import io.idgen.autoconfigure.ConditionalOnStore;
import io.idgen.autoconfigure.ConditionalOnStore.Use;
import io.idgen.autoconfigure.IdgenProperties;
import io.idgen.autoconfigure.JdbcStoreProperties;
import io.idgen.autoconfigure.StoreType;
import io.idgen.counter.CounterStore;
import io.idgen.lease.LeaseStore;
import io.idgen.store.jdbc.Table.Kind;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.JdbcTemplate;

/** Sets up the stores in a database, once Flyway, Liquibase or {@code schema.sql} has run. */
@AutoConfiguration
@ConditionalOnClass(JdbcTemplate.class)
@ConditionalOnStore(StoreType.JDBC)
public final class JdbcStoreAutoConfiguration {

  JdbcStoreAutoConfiguration() {}

  @Bean
  @ConditionalOnStore(value = StoreType.JDBC, use = Use.LEASES)
  @ConditionalOnMissingBean
  @DependsOnDatabaseInitialization
  LeaseStore idgenJdbcLeaseStore(IdgenProperties properties, ListableBeanFactory beans) {
    JdbcStoreProperties jdbc = properties.getJdbc();
    return new Connector(jdbc, beans, "idgen.lease-store")
        .open(new Table(Kind.LEASES, jdbc.getLeaseTable()), JdbcLeaseStore::new);
  }

  @Bean
  @ConditionalOnStore(value = StoreType.JDBC, use = Use.COUNTERS)
  @ConditionalOnMissingBean
  @DependsOnDatabaseInitialization
  CounterStore idgenJdbcCounterStore(IdgenProperties properties, ListableBeanFactory beans) {
    JdbcStoreProperties jdbc = properties.getJdbc();
    Connector connector = new Connector(jdbc, beans, "idgen.counter-store");
    String table = jdbc.getCounterTable();
    return switch (jdbc.getCounterFormat()) {
      case IDGEN -> connector.open(new Table(Kind.COUNTERS, table), JdbcCounterStore::new);
      case LEAF -> connector.open(new Table(Kind.LEAF, table), LeafCounterStore::new);
    };
  }
}
