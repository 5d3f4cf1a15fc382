package io.idgen.benchmarks.jmh;

import io.idgen.IdGenerator;
import io.idgen.benchmarks.App;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.Objects;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;

/** Strict order through MariaDB alone. */
@State(Scope.Benchmark)
public class DurableSequenceBenchmark {

  private final ConfigurableApplicationContext context =
      App.start("counters", "idgen.sequence-store=none", "idgen.namespace=durable");
  private final IdGenerator sequence = context.getBean("sequence", IdGenerator.class);
  private final JdbcTemplate database = context.getBean(JdbcTemplate.class);
  private final TransactionTemplate transaction = context.getBean(TransactionTemplate.class);

  @TearDown
  public void close() {
    context.close();
  }

  @Benchmark
  public long idgen() {
    return sequence.nextId();
  }

  /** The usual form by hand, which holds the row's lock until its transaction ends. */
  @Benchmark
  public long updateThenSelect() {
    return Objects.requireNonNull(
        transaction.execute(status -> {
          database.update("UPDATE by_hand SET number = number + 1 WHERE id = 1");
          return Objects.requireNonNull(
              database.queryForObject("SELECT number FROM by_hand WHERE id = 1", Long.class));
        }));
  }

  /** MySQL's own form, which needs no transaction around the two statements. */
  @Benchmark
  public long updateThenLastInsertId() {
    return Objects.requireNonNull(
        database.execute((Statement statement) -> {
          statement.executeUpdate(
              "UPDATE by_hand SET number = LAST_INSERT_ID(number + 1) WHERE id = 1");
          try (ResultSet result = statement.executeQuery("SELECT LAST_INSERT_ID()")) {
            result.next();
            return result.getLong(1);
          }
        }));
  }
}
