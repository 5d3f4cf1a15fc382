package io.idgen.benchmarks.jmh;

import com.baomidou.mybatisplus.annotation.TableName;
import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import com.mybatisflex.annotation.Id;
import com.mybatisflex.annotation.Table;
import com.mybatisflex.core.datasource.FlexDataSource;
import com.mybatisflex.core.mybatis.FlexConfiguration;
import com.mybatisflex.core.mybatis.FlexSqlSessionFactoryBuilder;
import com.mybatisflex.core.service.IService;
import io.idgen.IdGenerator;
import io.idgen.benchmarks.App;
import io.idgen.mybatisplus.IdFrom;
import java.util.List;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.mapping.Environment;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.SqlSessionFactory;
import org.apache.ibatis.session.SqlSessionFactoryBuilder;
import org.jspecify.annotations.Nullable;
import org.mybatis.spring.SqlSessionTemplate;
import org.mybatis.spring.transaction.SpringManagedTransactionFactory;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Batched inserts into MariaDB, of rows whose Snowflake key, second ID and perhaps serial number
 * are filled by annotation, beside rows that already have them.
 */
@State(Scope.Benchmark)
public class MybatisFillBenchmark {

  @Param("1000")
  public int count;

  @Param({"false", "true"})
  public boolean serial;

  /** A row that all three layers can map. */
  @TableName("fill_row")
  @Table("fill_row")
  public static class Row {
    @Id @IdFrom @Nullable Long id;
    @IdFrom @Nullable Long code;

    @IdFrom("serial")
    @Nullable String no;

    static Row withSerial() {
      Row row = new Row();
      row.no = "ORD20270102000001";
      return row;
    }

    public @Nullable Long getId() {
      return id;
    }

    public @Nullable Long getCode() {
      return code;
    }

    public @Nullable String getNo() {
      return no;
    }
  }

  /** Plain MyBatis, with one statement for the list. */
  public interface PlainMapper {
    @Insert(
        "<script>INSERT INTO fill_row (id, code, no) VALUES <foreach collection='list' item='row'"
            + " separator=','>(#{row.id}, #{row.code}, #{row.no})</foreach></script>")
    void insert(List<Row> rows);
  }

  /** MyBatis-Plus. */
  public interface PlusMapper extends BaseMapper<Row> {}

  /** MyBatis-Flex. */
  public interface FlexMapper extends com.mybatisflex.core.BaseMapper<Row> {}

  /** An application with the table, and a way to insert into it through each layer. */
  @State(Scope.Benchmark)
  public static class Layers {
    final ConfigurableApplicationContext context =
        App.start("counters", "spring.autoconfigure.exclude=");
    final IdGenerator ids = context.getBean(IdGenerator.class);
    final DataSource database = context.getBean(DataSource.class);
    final TransactionTemplate transaction = context.getBean(TransactionTemplate.class);
    final PlusMapper plus = mapper(context.getBean(SqlSessionFactory.class), PlusMapper.class);
    final PlainMapper plain =
        mapper(
            asBean(new SqlSessionFactoryBuilder().build(new Configuration(on(database)))),
            PlainMapper.class);
    final FlexMapper flexMapper =
        mapper(
            asBean(
                new FlexSqlSessionFactoryBuilder()
                    .build(new FlexConfiguration(on(new FlexDataSource("main", database))))),
            FlexMapper.class);
    final IService<Row> flex = () -> flexMapper;

    @Setup(Level.Iteration)
    public void createTable() {
      new JdbcTemplate(database)
          .execute(
              "CREATE OR REPLACE TABLE fill_row (id BIGINT PRIMARY KEY, code BIGINT, no VARCHAR(32))");
    }

    @TearDown
    public void close() {
      context.close();
    }

    Row preset() {
      Row row = Row.withSerial();
      row.id = ids.nextId();
      row.code = ids.nextId();
      return row;
    }

    private SqlSessionFactory asBean(SqlSessionFactory factory) {
      return (SqlSessionFactory) context.getBeanFactory().initializeBean(factory, "factory");
    }

    private static Environment on(DataSource database) {
      return new Environment("bench", new SpringManagedTransactionFactory(), database);
    }

    private static <M> M mapper(SqlSessionFactory factory, Class<M> type) {
      factory.getConfiguration().addMapper(type);
      return new SqlSessionTemplate(factory).getMapper(type);
    }
  }

  @Benchmark
  public void mybatis(Layers layers, InsertTimes times) {
    compare(layers, layers.plain::insert, times);
  }

  @Benchmark
  public void mybatisPlus(Layers layers, InsertTimes times) {
    compare(layers, layers.plus::insert, times);
  }

  @Benchmark
  public void mybatisFlex(Layers layers, InsertTimes times) {
    compare(layers, layers.flex::saveBatch, times);
  }

  private void compare(Layers layers, Consumer<List<Row>> layer, InsertTimes times) {
    times.time(
        count,
        serial ? Row::new : Row::withSerial,
        layers::preset,
        rows -> layers.transaction.executeWithoutResult(status -> layer.accept(rows)));
  }
}
