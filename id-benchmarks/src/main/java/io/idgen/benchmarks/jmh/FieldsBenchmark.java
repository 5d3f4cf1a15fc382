package io.idgen.benchmarks.jmh;

import io.idgen.IdGenerator;
import io.idgen.benchmarks.App;
import io.r2dbc.spi.ConnectionFactories;
import io.r2dbc.spi.ConnectionFactory;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManagerFactory;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.data.annotation.Id;
import org.springframework.data.jdbc.core.JdbcAggregateOperations;
import org.springframework.data.jdbc.repository.config.AbstractJdbcConfiguration;
import org.springframework.data.r2dbc.core.R2dbcEntityTemplate;
import org.springframework.data.relational.core.mapping.Table;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.orm.jpa.LocalContainerEntityManagerFactoryBean;
import org.springframework.orm.jpa.persistenceunit.PersistenceManagedTypes;
import org.springframework.orm.jpa.vendor.HibernateJpaVendorAdapter;
import org.springframework.r2dbc.connection.R2dbcTransactionManager;
import org.springframework.transaction.reactive.TransactionalOperator;
import org.springframework.transaction.support.TransactionTemplate;
import reactor.core.publisher.Flux;

/**
 * Inserts rows into MariaDB, one transaction a batch, with a Snowflake key and one other field
 * filled by annotation. Beside each layer stands the same insert with both values already set.
 */
@State(Scope.Benchmark)
public class FieldsBenchmark {

  private static final String TABLE = "bench_fields";

  @Param("1000")
  public int count;

  /** An entity to fill. */
  @Entity
  @jakarta.persistence.Table(name = TABLE)
  public static class FilledEntity {
    @jakarta.persistence.Id @io.idgen.hibernate.GeneratedId public @Nullable Long id;
    @io.idgen.hibernate.GeneratedId public @Nullable Long code;
  }

  /** The same entity without the annotation. */
  @Entity
  @jakarta.persistence.Table(name = TABLE)
  public static class PresetEntity {
    @jakarta.persistence.Id public @Nullable Long id;
    public @Nullable Long code;
  }

  /** A record to fill. */
  @Table(TABLE)
  public record FilledRecord(
      @Id @io.idgen.springdata.GeneratedId @Nullable Long id,
      @io.idgen.springdata.GeneratedId @Nullable Long code) {

    static FilledRecord next() {
      return new FilledRecord(null, null);
    }
  }

  /** The same record without the annotation. */
  @Table(TABLE)
  public record PresetRecord(@Id Long id, Long code) {}

  /** Sets the layers up by hand, so that Boot sets them up for no other benchmark. */
  public static class Layers extends AbstractJdbcConfiguration {

    @Bean
    LocalContainerEntityManagerFactoryBean entityManagerFactory(DataSource database) {
      LocalContainerEntityManagerFactoryBean factory = new LocalContainerEntityManagerFactoryBean();
      factory.setDataSource(database);
      factory.setJpaVendorAdapter(new HibernateJpaVendorAdapter());
      factory.setManagedTypes(
          PersistenceManagedTypes.of(FilledEntity.class.getName(), PresetEntity.class.getName()));
      factory.setJpaPropertyMap(Map.of("hibernate.jdbc.batch_size", 1000));
      return factory;
    }

    @Override
    protected List<String> getMappingBasePackages() {
      return List.of();
    }
  }

  private final ConfigurableApplicationContext context =
      new SpringApplicationBuilder(App.class, Layers.class).profiles("counters").run();
  private final IdGenerator ids = context.getBean(IdGenerator.class);
  private final JdbcTemplate database = context.getBean(JdbcTemplate.class);
  private final TransactionTemplate transactions = context.getBean(TransactionTemplate.class);
  private final JdbcAggregateOperations jdbc = context.getBean(JdbcAggregateOperations.class);
  private final EntityManagerFactory jpa = context.getBean(EntityManagerFactory.class);
  private final ConnectionFactory connections =
      ConnectionFactories.get(
          App.databaseUrl().replace("jdbc:mariadb://", "r2dbc:mariadb://root@").split("\\?", 2)[0]);
  private final R2dbcEntityTemplate r2dbc = new R2dbcEntityTemplate(connections);

  @Setup
  public void registerCallbacks() {
    r2dbc.setApplicationContext(context);
  }

  @Setup(Level.Iteration)
  public void createTable() {
    database.execute(
        "CREATE OR REPLACE TABLE " + TABLE + " (id BIGINT PRIMARY KEY, code BIGINT NOT NULL)");
  }

  @TearDown
  public void close() {
    context.close();
  }

  @Benchmark
  public void jpa(InsertTimes times) {
    times.time(count, FilledEntity::new, this::presetEntity, this::persist);
  }

  @Benchmark
  public void springDataJdbc(InsertTimes times) {
    times.time(count, FilledRecord::next, this::presetRecord, this::insert);
  }

  @Benchmark
  public void springDataR2dbc(InsertTimes times) {
    times.time(count, FilledRecord::next, this::presetRecord, this::insertReactively);
  }

  private Object presetEntity() {
    PresetEntity entity = new PresetEntity();
    entity.id = ids.nextId();
    entity.code = ids.nextId();
    return entity;
  }

  private Object presetRecord() {
    return new PresetRecord(ids.nextId(), ids.nextId());
  }

  private void persist(List<Object> rows) {
    jpa.runInTransaction(entities -> rows.forEach(entities::persist));
  }

  private void insert(List<Object> rows) {
    transactions.executeWithoutResult(status -> jdbc.insertAll(rows));
  }

  /** R2DBC has no batch: a repository's {@code saveAll} inserts one row after the other. */
  private void insertReactively(List<Object> rows) {
    TransactionalOperator.create(new R2dbcTransactionManager(connections))
        .transactional(Flux.fromIterable(rows).concatMap(r2dbc::insert))
        .blockLast();
  }
}
