package io.idgen.mybatisplus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import com.baomidou.mybatisplus.core.toolkit.IdWorker;
import io.idgen.mybatisplus.Rows.Item;
import io.idgen.mybatisplus.Rows.Items;
import io.idgen.testing.Apps;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

class IdFromTest {

  private final ApplicationContextRunner app =
      Rows.withMybatisPlus(Apps.inMemory())
          .withPropertyValues(
              "idgen.generators.orders.type=segment",
              "idgen.generators.order-no.type=serial",
              "idgen.generators.order-no.prefix=ORD");

  @TableName("item")
  static class Order {
    @TableId
    @IdFrom("orders")
    public Integer id;
  }

  @TableName("item")
  @IdFrom("Orders")
  static class Inheriting extends Item {}

  @TableName("item")
  static class Invoice {
    @TableId
    @IdFrom("order-no")
    public String id;
  }

  @IdFrom("returns")
  static class Return extends Order {}

  @IdFrom("odrers")
  static class Misspelt extends Item {}

  @IdFrom("order-no")
  static class SerialInALong extends Item {}

  static class Auto {
    @TableId(type = IdType.AUTO)
    @IdFrom("orders")
    public Long id;
  }

  interface Orders extends BaseMapper<Order> {}

  interface Inheritings extends BaseMapper<Inheriting> {}

  interface Invoices extends BaseMapper<Invoice> {}

  interface Misspelts extends BaseMapper<Misspelt> {}

  interface SerialsInALong extends BaseMapper<SerialInALong> {}

  interface Autos extends BaseMapper<Auto> {}

  @Test
  void eachEntityDrawsFromItsOwnGenerator() {
    app.run(context -> {
      Rows.mapper(context, Orders.class).insert(new Order());
      Rows.mapper(context, Items.class).insert(new Item());
      Rows.mapper(context, Inheritings.class).insert(new Inheriting());
      Rows.mapper(context, Invoices.class).insert(new Invoice());

      assertThat(String.join(" ", Rows.stored(context))).matches("1 \\d{19} 2 ORD\\d+01");
      assertThat(IdWorker.getId(new Order())).isEqualTo(3);
    });
  }

  @Test
  void idWorkerAndAnInsertAgreeOnTheGeneratorOfASubclass() {
    app.withPropertyValues(
            "idgen.generators.returns.type=segment", "idgen.generators.returns.start=500")
        .run(context -> {
          Rows.mapper(context, Orders.class).insert(new Return());

          assertThat(Rows.stored(context)).containsExactly("500");
          assertThat(IdWorker.getId(new Return())).isEqualTo(501);
        });
  }

  @Test
  void itIsHonouredBesideTheApplicationsOwnGenerator() {
    app.withBean(IdentifierGenerator.class, () -> entity -> 77L)
        .run(context -> {
          Rows.mapper(context, Orders.class).insert(new Order());
          Rows.mapper(context, Items.class).insert(new Item());
          Rows.mapper(context, Inheritings.class).insert(new Inheriting());

          assertThat(Rows.stored(context)).containsExactly("1", "77", "2");
        });
  }

  @Test
  void anIntegerKeyWorksUntilItWouldOverflow() {
    app.withPropertyValues("idgen.generators.orders.start=" + Integer.MAX_VALUE)
        .run(context -> {
          Orders orders = Rows.mapper(context, Orders.class);
          orders.insert(new Order());

          assertThatThrownBy(() -> orders.insert(new Order()))
              .rootCause()
              .hasMessageContainingAll("IdFromTest$Order.id", "2147483648", "Make it a Long");
          assertThat(Rows.stored(context)).containsExactly("2147483647");
        });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Misspelts      | Misspelt.id asks for the generator 'odrers', but the known ones are [default, order-no, orders]
          SerialsInALong | SerialInALong.id is of type Long, which cannot hold a serial number
          Autos          | Auto.id is a key that the database generates
          """)
  void aWrongAnnotationStopsTheStart(String mapper, String message) throws Exception {
    Rows.withMapperBean(app, Class.forName(IdFromTest.class.getName() + "$" + mapper))
        .run(context -> assertThat(context).getFailure().hasMessageContaining(message));
  }
}
