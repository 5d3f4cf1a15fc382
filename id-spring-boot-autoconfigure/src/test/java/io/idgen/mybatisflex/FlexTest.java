package io.idgen.mybatisflex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.mybatisflex.annotation.Id;
import com.mybatisflex.annotation.KeyType;
import com.mybatisflex.annotation.Table;
import com.mybatisflex.core.BaseMapper;
import com.mybatisflex.core.datasource.FlexDataSource;
import com.mybatisflex.core.keygen.KeyGeneratorFactory;
import com.mybatisflex.core.keygen.KeyGenerators;
import com.mybatisflex.core.keygen.impl.FlexIDKeyGenerator;
import com.mybatisflex.core.keygen.impl.SnowFlakeIDKeyGenerator;
import com.mybatisflex.core.mybatis.FlexConfiguration;
import com.mybatisflex.core.mybatis.FlexSqlSessionFactoryBuilder;
import com.mybatisflex.core.service.IService;
import io.idgen.IdGenerator;
import io.idgen.mybatis.RecordingSerial;
import io.idgen.mybatisplus.IdFrom;
import io.idgen.report.Coverage;
import io.idgen.testing.Apps;
import io.idgen.testing.Starts;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;
import org.apache.ibatis.mapping.Environment;
import org.apache.ibatis.session.SqlSessionFactory;
import org.apache.ibatis.transaction.jdbc.JdbcTransactionFactory;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.ApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

class FlexTest {

  @Table("item")
  public static class Snow {
    @Id(keyType = KeyType.Generator, value = KeyGenerators.snowFlakeId)
    Long id;

    public Long getId() {
      return id;
    }
  }

  @Table("item")
  public static class Flex {
    @Id(keyType = KeyType.Generator, value = KeyGenerators.flexId)
    String id;

    public String getId() {
      return id;
    }
  }

  @Table("item")
  public static class Narrow {
    @Id(keyType = KeyType.Generator, value = KeyGenerators.flexId)
    Integer id;

    public Integer getId() {
      return id;
    }
  }

  @Table("item")
  public static class Renamed {
    @Id(keyType = KeyType.Generator, value = "renamed")
    Long id;

    public Long getId() {
      return id;
    }
  }

  @Table("item")
  @IdFrom("uuid4")
  public static class Bill {
    @Id String id;

    @IdFrom("no")
    String no;

    public String getId() {
      return id;
    }

    public String getNo() {
      return no;
    }
  }

  @Table("item")
  public static class Auto {
    @Id(keyType = KeyType.Auto)
    @IdFrom
    Long id;
  }

  public interface Bills extends BaseMapper<Bill> {}

  public interface Autos extends BaseMapper<Auto> {}

  public interface Snows extends BaseMapper<Snow> {}

  public interface Flexes extends BaseMapper<Flex> {}

  public interface Narrows extends BaseMapper<Narrow> {}

  public interface Renameds extends BaseMapper<Renamed> {}

  private final DataSource database =
      new SingleConnectionDataSource("jdbc:h2:mem:" + UUID.randomUUID(), true);
  private final JdbcTemplate sql = new JdbcTemplate(database);

  private ApplicationContextRunner with(ApplicationContextRunner app, Class<?>... mappers) {
    sql.execute("SET MODE MySQL");
    sql.execute("CREATE TABLE item (n INT AUTO_INCREMENT, id VARCHAR(64) UNIQUE, no VARCHAR(64))");
    return app.withBean(
        SqlSessionFactory.class,
        () -> {
          FlexConfiguration configuration =
              new FlexConfiguration(
                  new Environment(
                      UUID.randomUUID().toString(),
                      new JdbcTransactionFactory(),
                      new FlexDataSource("main", database)));
          SqlSessionFactory factory = new FlexSqlSessionFactoryBuilder().build(configuration);
          List.of(mappers).forEach(configuration::addMapper);
          return factory;
        });
  }

  private static <M> M mapper(ApplicationContext context, Class<M> type) {
    return context.getBean(SqlSessionFactory.class).openSession(true).getMapper(type);
  }

  private static Coverage line(ApplicationContext context) {
    return context.getBean(FlexHook.class).coverage().get(0);
  }

  private List<String> stored(String column) {
    return sql.queryForList("SELECT " + column + " FROM item ORDER BY n", String.class);
  }

  @Test
  void bothKindsOfKeyAreLeasedEvenIfTheApplicationRegistersAStockGenerator() {
    ApplicationContextRunner app =
        Apps.inMemory()
            .withBean(
                "registers",
                String.class,
                () -> {
                  KeyGeneratorFactory.register("snowFlakeId", new SnowFlakeIDKeyGenerator(1, 1));
                  return "done";
                });
    with(app, Snows.class, Flexes.class)
        .run(context -> {
          long before = context.getBean(IdGenerator.class).nextId();
          mapper(context, Snows.class).insert(new Snow());
          mapper(context, Flexes.class).insertBatch(List.of(new Flex(), new Flex()));
          long after = context.getBean(IdGenerator.class).nextId();

          assertThat(stored("id"))
              .map(Long::valueOf)
              .hasSize(3)
              .allMatch(id -> before < id && id < after);
          assertThat(line(context).leased()).isTrue();
        });
  }

  @Test
  void annotatedFieldsAreFilledInBatches() {
    RecordingSerial serial = new RecordingSerial();
    with(serial.in(Apps.inMemory()), Bills.class)
        .run(context -> {
          Bills bills = mapper(context, Bills.class);
          IService<Bill> service = () -> bills;
          bills.insertSelective(new Bill());
          bills.insertBatch(List.of(new Bill(), new Bill()));
          service.saveBatch(List.of(new Bill(), new Bill(), new Bill(), new Bill()));

          assertThat(String.join(" ", stored("no"))).isEqualTo("N1 N2 N3 N4 N5 N6 N7");
          assertThat(stored("id")).allMatch(id -> UUID.fromString(id).version() == 4);
          assertThat(serial.calls).containsExactly(1, 2, 1, 3);
        });
  }

  @Test
  void anAnnotatedKeyThatTheDatabaseGeneratesStopsTheStart() {
    Starts.assertFails(with(Apps.inMemory(), Autos.class), "Auto.id is a key that the database");
  }

  @Test
  void anIdIsNotCutToFitAnInteger() {
    with(Apps.inMemory(), Narrows.class)
        .run(context ->
            assertThatThrownBy(() -> mapper(context, Narrows.class).insert(new Narrow()))
                .rootCause()
                .hasMessageContaining("Narrow.id is of type Integer"));
  }

  @Test
  void theApplicationsOwnRegistrationsAreReported() {
    KeyGeneratorFactory.register("renamed", new FlexIDKeyGenerator(5));
    KeyGeneratorFactory.register("flexId", (entity, column) -> 77L);
    try {
      with(Apps.inMemory(), Renameds.class)
          .run(context ->
              assertThat(line(context).toString()).contains("NOT LEASED", "[flexId, renamed]"));
    } finally {
      KeyGeneratorFactory.register("flexId", new FlexIDKeyGenerator());
    }
  }
}
