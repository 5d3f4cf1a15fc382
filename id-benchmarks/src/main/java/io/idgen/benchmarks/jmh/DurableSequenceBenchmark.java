package io.idgen.benchmarks.jmh;

import io.idgen.IdGenerator;
import io.idgen.benchmarks.App;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.springframework.context.ConfigurableApplicationContext;

/** Strict order through MariaDB alone. */
@State(Scope.Benchmark)
public class DurableSequenceBenchmark {

  private final ConfigurableApplicationContext context =
      App.start("counters", "idgen.sequence-store=none", "idgen.namespace=durable");
  private final IdGenerator sequence = context.getBean("sequence", IdGenerator.class);
  private final DataSource database = context.getBean(DataSource.class);

  @TearDown
  public void close() {
    context.close();
  }

  @Benchmark
  public long idgen() {
    return sequence.nextId();
  }

  /** The quickest correct form by hand: it needs no transaction around the two statements. */
  @Benchmark
  public long updateThenSelect() throws SQLException {
    try (Connection connection = database.getConnection();
        Statement statement = connection.createStatement()) {
      statement.executeUpdate(
          "UPDATE by_hand SET number = LAST_INSERT_ID(number + 1) WHERE id = 1");
      try (ResultSet result = statement.executeQuery("SELECT LAST_INSERT_ID()")) {
        result.next();
        return result.getLong(1);
      }
    }
  }
}
