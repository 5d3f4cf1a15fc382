package io.idgen.mybatisplus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import com.baomidou.mybatisplus.core.toolkit.IdWorker;
import com.baomidou.mybatisplus.spring.MybatisSqlSessionFactoryBean;
import io.idgen.IdGenerator;
import io.idgen.mybatisplus.Rows.Item;
import io.idgen.mybatisplus.Rows.Items;
import io.idgen.testing.Apps;
import io.idgen.testing.TestDatabase;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.apache.ibatis.session.SqlSessionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.jdbc.core.JdbcTemplate;

class KeyTypesTest {

  private final ApplicationContextRunner app = Rows.withMybatisPlus(Apps.inMemory());

  @TableName("item")
  static class Text {
    @TableId public String id;
  }

  @TableName("item")
  static class Big {
    @TableId public BigInteger id;
  }

  @TableName("item")
  static class Primitive {
    @TableId public long id;
  }

  @TableName("item")
  static class Narrow {
    @TableId public Integer id;
  }

  @TableName("item")
  static class Uuid {
    @TableId(type = IdType.ASSIGN_UUID)
    public String id;
  }

  static class Counted {
    public int id;
    public String name = "name";
  }

  interface Counteds extends BaseMapper<Counted> {}

  interface Texts extends BaseMapper<Text> {}

  interface Bigs extends BaseMapper<Big> {}

  interface Primitives extends BaseMapper<Primitive> {}

  interface Narrows extends BaseMapper<Narrow> {}

  interface Uuids extends BaseMapper<Uuid> {}

  @Test
  void everyWideTypeIsFilled() {
    app.run(context -> {
      IdGenerator generator = context.getBean(IdGenerator.class);
      long before = generator.nextId();
      Primitive primitive = new Primitive();
      Rows.mapper(context, Items.class).insert(new Item());
      Rows.mapper(context, Texts.class).insert(new Text());
      Rows.mapper(context, Bigs.class).insert(new Big());
      Rows.mapper(context, Primitives.class).insert(primitive);
      long after = generator.nextId();

      assertThat(Rows.stored(context))
          .endsWith("" + primitive.id)
          .map(Long::valueOf)
          .hasSize(4)
          .allMatch(id -> before < id && id < after);
    });
  }

  @Test
  void aPresetKeyIsKeptEvenZero() {
    app.run(context -> {
      Item zero = new Item();
      zero.id = 0L;
      Primitive primitive = new Primitive();
      primitive.id = 5;
      Text text = new Text();
      text.id = "mine";
      Narrow narrow = new Narrow();
      narrow.id = 6;
      Rows.mapper(context, Items.class).insert(zero);
      Rows.mapper(context, Primitives.class).insert(primitive);
      Rows.mapper(context, Texts.class).insert(text);
      Rows.mapper(context, Narrows.class).insert(narrow);

      assertThat(Rows.stored(context)).containsExactly("0", "5", "mine", "6");
      assertThat(IdWorker.getId(zero)).isPositive();
    });
  }

  /** In MySQL and MariaDB, a key of 0 asks for the next number. */
  @Test
  void anUnannotatedIntKeyIsLeftToTheDatabase() {
    JdbcTemplate sql = TestDatabase.Kind.MARIADB.create().jdbc();
    MybatisSqlSessionFactoryBean builder = Rows.builder();
    builder.setDataSource(sql.getDataSource());
    Apps.inMemory()
        .withBean(SqlSessionFactory.class, () -> Rows.build(builder))
        .run(context -> {
          sql.execute("CREATE TABLE counted (id INT AUTO_INCREMENT PRIMARY KEY, name VARCHAR(9))");
          Rows.mapper(context, Counteds.class).insert(new Counted());
          Rows.mapper(context, Counteds.class).insert(new Counted());

          assertThat(sql.queryForList("SELECT id FROM counted", Integer.class))
              .containsExactly(1, 2);
        });
  }

  @Test
  void anIntegerKeyIsAnErrorAndNoRow() {
    Rows.withMapperBean(app, Narrows.class)
        .run(context -> {
          Narrows narrows = context.getBean(Narrows.class);

          assertThatThrownBy(() -> narrows.insert(new Narrow()))
              .rootCause()
              .hasMessageContaining("KeyTypesTest$Narrow.id is of type Integer");
          assertThat(Rows.stored(context)).isEmpty();
        });
  }

  @Test
  void aStringKeyTakesTheFormatWhileIdWorkerStaysANumber() {
    app.withPropertyValues("idgen.snowflake.format=base32", "idgen.snowflake.prefix=usr_")
        .run(context -> {
          Text text = new Text();
          Rows.mapper(context, Texts.class).insert(text);
          long id = context.getBean(IdGenerator.class).format().parse(text.id);

          assertThat(Rows.stored(context)).singleElement().asString().matches("usr_\\w{13}");
          assertThat(List.of(id, IdWorker.getId(), IdWorker.getId(text))).isSorted();
          assertThat(IdWorker.getIdStr()).containsOnlyDigits();
        });
  }

  @ParameterizedTest
  @CsvSource({"unrelated=setting, 4", "idgen.uuid.assign-version=7, 7"})
  void aUuidKeyHas32Characters(String setting, int version) {
    app.withPropertyValues(setting)
        .run(context -> {
          Rows.mapper(context, Uuids.class).insert(Stream.generate(Uuid::new).limit(50).toList());
          List<String> keys = Rows.stored(context);

          assertThat(keys)
              .hasSize(50)
              .allMatch(key -> key.matches("[0-9a-f]{12}" + version + "[0-9a-f]{19}"));
          assertThat(keys.equals(keys.stream().sorted().toList())).isEqualTo(version == 7);
        });
  }

  @Test
  void anotherUuidVersionStopsTheStart() {
    app.withPropertyValues("idgen.uuid.assign-version=1")
        .run(context ->
            assertThat(context)
                .getFailure()
                .hasMessageContaining("idgen.uuid.assign-version is 1. Set it to 4 or 7."));
  }
}
