package io.idgen.mybatis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.hibernate.GeneratedId;
import io.idgen.mybatisplus.IdFrom;
import io.idgen.testing.Apps;
import io.idgen.testing.Starts;
import io.idgen.testing.TestDatabase;
import java.util.List;
import java.util.Map;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Update;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.ExecutorType;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.SqlSessionFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mybatis.spring.SqlSessionFactoryBean;
import org.mybatis.spring.SqlSessionTemplate;
import org.springframework.boot.test.context.FilteredClassLoader;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.ApplicationContext;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.util.function.ThrowingSupplier;

class PlainMybatisTest {

  static class Order {
    @IdFrom long id;

    @IdFrom(value = "no", key = "shop")
    String no;

    @IdFrom("uuid7")
    String token;

    final String shop;

    Order(String shop) {
      this.shop = shop;
    }
  }

  interface Orders {
    @Insert("INSERT INTO orders (id, no, token) VALUES (#{id}, #{no}, #{token})")
    void one(Order order);

    @Insert("INSERT INTO orders (id, no, token) VALUES (#{o.id}, #{o.no}, #{token})")
    void named(@Param("o") Order order, @Param("token") String token);

    @Update("UPDATE orders SET no = #{no}")
    void renumber(Order order);

    void ifSet(Order order);

    void list(List<Order> orders);

    void array(Order[] orders);

    void mapOfLists(Map<String, List<Order>> orders);
  }

  static class Misspelt {
    @IdFrom("on")
    String no;
  }

  static class ForJpa {
    @GeneratedId Long id;
  }

  @IdFrom
  static class Keyless {
    Long id;
  }

  interface Misspelts {
    @Insert("unused")
    void insert(@Param("all") Map<String, List<Misspelt[]>> all);
  }

  interface ForJpas {
    @Insert("unused")
    void insert(ForJpa entity);
  }

  interface Keylesses {
    @Insert("unused")
    void insert(Keyless entity);
  }

  private final JdbcTemplate sql = TestDatabase.Kind.MARIADB.create().jdbc();
  private final RecordingSerial serial = new RecordingSerial();

  @BeforeEach
  void createTable() {
    sql.execute(
        "CREATE TABLE orders (n SERIAL, id BIGINT PRIMARY KEY, no VARCHAR(9), token CHAR(36))");
  }

  private ApplicationContextRunner app(Class<?>... furtherMappers) {
    Configuration configuration = new Configuration();
    List.of(furtherMappers).forEach(configuration::addMapper);
    SqlSessionFactoryBean factory = new SqlSessionFactoryBean();
    factory.setConfiguration(configuration);
    factory.setDataSource(sql.getDataSource());
    factory.setMapperLocations(new ClassPathResource("orders.xml", getClass()));
    return Apps.inMemory()
        .withClassLoader(new FilteredClassLoader("com.baomidou", "com.mybatisflex"))
        .withBean(SqlSessionFactory.class, ThrowingSupplier.of(factory::getObject))
        .with(serial::in);
  }

  private static Orders orders(ApplicationContext context) {
    return new SqlSessionTemplate(context.getBean(SqlSessionFactory.class)).getMapper(Orders.class);
  }

  private List<String> stored(String column) {
    return sql.queryForList("SELECT " + column + " FROM orders ORDER BY n", String.class);
  }

  @Test
  void everyShapeOfParameterIsFilled() {
    app()
        .run(context -> {
          Orders orders = orders(context);
          orders.one(new Order("a"));
          orders.ifSet(new Order("a"));
          orders.list(List.of(new Order("a"), new Order("b"), new Order("a")));
          orders.array(new Order[] {new Order("b"), new Order("b")});
          orders.mapOfLists(Map.of("rows", List.of(new Order("c"), new Order("c"))));
          orders.named(new Order("c"), "mine");
        });

    assertThat(String.join(" ", stored("no"))).isEqualTo("a1 a2 a3 b1 a4 b2 b3 c1 c2 c3");
    assertThat(serial.calls).containsExactly(1, 1, 2, 1, 2, 2, 1);
    assertThat(stored("id")).allMatch(id -> id.length() == 19);
    assertThat(stored("token").subList(0, 9)).allMatch(token -> token.matches(".{13}-7.{21}"));
  }

  @Test
  void aValueThatIsSetIsKeptAndAnUpdateFillsNothing() {
    app()
        .run(context -> {
          Order order = new Order("a");
          order.id = 5;
          order.no = "mine";
          orders(context).one(order);
          assertThat(stored("CONCAT(id, no)")).containsExactly("5mine");

          orders(context).renumber(new Order("a"));
          assertThat(serial.calls).isEmpty();
        });
  }

  @Test
  void aBatchSessionsCallerSeesEachValueAtOnce() {
    app()
        .run(context -> {
          try (SqlSession session =
              context.getBean(SqlSessionFactory.class).openSession(ExecutorType.BATCH)) {
            for (String expected : List.of("a1", "a2", "a3")) {
              Order order = new Order("a");
              session.getMapper(Orders.class).one(order);
              assertThat(order.no).isEqualTo(expected);
            }
          }
        });
  }

  @Test
  void aMissingKeyIsAnErrorAndNoRow() {
    app()
        .run(context ->
            assertThatThrownBy(() -> orders(context).one(new Order(null)))
                .rootCause()
                .hasMessageContaining("Order.no counts for each shop"));

    assertThat(stored("id")).isEmpty();
  }

  @Test
  void aWrongAnnotationStopsTheStart() {
    Starts.assertFails(app(Misspelts.class), "Misspelt.no asks for the generator 'on'");
    Starts.assertFails(app(ForJpas.class), "ForJpa.id has @io.idgen.hibernate.GeneratedId");
    Starts.assertFails(app(Keylesses.class), "Keyless has @IdFrom on the class");
  }
}
