package io.idgen.benchmarks.jmh;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import io.idgen.benchmarks.App;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mybatis.spring.SqlSessionTemplate;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;

/** MyBatis-Plus batch inserts into H2 in memory, where an ID's share of the time is largest. */
@State(Scope.Benchmark)
public class InsertBenchmark {

  @Param("1000")
  public int count;

  /** A row with a key to assign. */
  @TableName("bench_row")
  public static class Row {
    @TableId(type = IdType.ASSIGN_ID)
    public @Nullable Long id;

    public String name = "name";
  }

  /** Its mapper. */
  public interface RowMapper extends BaseMapper<Row> {}

  /** An application with a table to fill. */
  public abstract static class Table {
    private final ConfigurableApplicationContext context;
    private final RowMapper mapper;

    Table(String setting) {
      context = App.start("h2", setting);
      context
          .getBean(JdbcTemplate.class)
          .execute("CREATE TABLE bench_row (id BIGINT PRIMARY KEY, name VARCHAR(9))");
      SqlSessionTemplate sessions = context.getBean(SqlSessionTemplate.class);
      sessions.getConfiguration().addMapper(RowMapper.class);
      mapper = sessions.getMapper(RowMapper.class);
    }

    Object insert(int count) {
      return mapper.insert(Stream.generate(Row::new).limit(count).toList());
    }

    @TearDown(Level.Iteration)
    public void empty() {
      context.getBean(JdbcTemplate.class).execute("TRUNCATE TABLE bench_row");
    }

    @TearDown
    public void close() {
      context.close();
    }
  }

  /** With the starter on. */
  @State(Scope.Benchmark)
  public static class WithIdgen extends Table {
    public WithIdgen() {
      super("idgen.enabled=true");
    }
  }

  /** With the starter off. */
  @State(Scope.Benchmark)
  public static class WithoutIdgen extends Table {
    public WithoutIdgen() {
      super("idgen.enabled=false");
    }
  }

  @Benchmark
  public Object idgen(WithIdgen table) {
    return table.insert(count);
  }

  @Benchmark
  public Object mybatisPlus(WithoutIdgen table) {
    return table.insert(count);
  }
}
