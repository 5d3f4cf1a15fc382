package io.idgen.fields;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.IdGenerator;
import io.idgen.IdGenerators;
import io.idgen.IdSetupException;
import io.idgen.SerialGenerator;
import io.idgen.hibernate.GeneratedId;
import io.idgen.mybatisplus.IdFrom;
import io.idgen.testing.Apps;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.beans.factory.support.StaticListableBeanFactory;
import org.springframework.context.ApplicationContext;

class FieldFillerTest {

  static class Base<K> {
    @GeneratedId("count")
    K inherited;
  }

  static class Everything extends Base<String> {
    @GeneratedId Long boxed;
    @GeneratedId long primitive;
    @GeneratedId BigInteger big;
    @GeneratedId BigDecimal decimal;
    @GeneratedId UUID assigned;

    @GeneratedId("uuid")
    String dashed;

    @GeneratedId("UUID-4")
    UUID random;

    @GeneratedId("uuid7")
    String ordered;

    @GeneratedId(" order_no ")
    String serial = "";

    private int behindGetter;

    @GeneratedId("count")
    int getSmall() {
      return behindGetter;
    }

    void setSmall(int small) {
      behindGetter = small;
    }
  }

  static class Order {
    @GeneratedId(value = "order-no", key = "shop")
    String number;

    final Long shop;

    Order(Long shop) {
      this.shop = shop;
    }
  }

  private static void run(BiConsumer<FieldFiller, ApplicationContext> test) {
    Apps.inMemory()
        .withPropertyValues(
            "idgen.uuid.assign-version=7",
            "idgen.generators.count.type=sequence",
            "idgen.generators.order-no.type=serial",
            "idgen.generators.order-no.prefix=ORD")
        .run(context -> test.accept(new FieldFiller(context, Layer.JPA::fieldsOf), context));
  }

  @Test
  void fillsEachTypeAloneAndInABatch() {
    run((filler, context) -> {
      List<Everything> rows = Stream.generate(Everything::new).limit(3).toList();
      long before = context.getBean(IdGenerator.class).nextId();
      filler.fill(rows.get(0));
      filler.fillAll(rows);

      for (Everything row : rows) {
        assertThat(List.of(row.boxed, row.primitive, row.big.longValue(), row.decimal.longValue()))
            .doesNotHaveDuplicates()
            .allMatch(id -> id > before);
        assertThat(row.assigned.version()).isEqualTo(7);
        assertThat(row.random.version()).isEqualTo(4);
        assertThat(List.of(row.dashed, row.ordered))
            .allMatch(text -> text.matches(".{8}-.{4}-7.{3}-.{4}-.{12}"));
        assertThat(row.serial).startsWith("ORD");
      }
      assertThat(rows).map(row -> row.inherited).containsExactly("1", "3", "4");
      assertThat(rows).map(Everything::getSmall).containsExactly(2, 5, 6);
    });
  }

  @Test
  void keepsWhatIsSet() {
    run((filler, context) -> {
      Everything row = new Everything();
      row.boxed = 0L;
      row.primitive = 5;
      row.serial = "mine";
      filler.fill(row);
      filler.fillAll(List.of(row));

      assertThat(List.of(row.boxed, row.primitive, row.serial)).containsExactly(0L, 5L, "mine");
    });
  }

  @Test
  void takesOneBatchForEachKeyInSortedOrder() {
    List<String> calls = new ArrayList<>();
    SerialGenerator serial =
        new SerialGenerator() {
          @Override
          public String next() {
            throw new AssertionError("The key was dropped");
          }

          @Override
          public List<String> nextBatch(String key, int count) {
            calls.add(key + " x" + count);
            return IntStream.rangeClosed(1, count).mapToObj(n -> key + "-" + n).toList();
          }
        };
    FieldFiller filler =
        new FieldFiller(
            new StaticListableBeanFactory(
                Map.of("generators", new IdGenerators(Map.of("order-no", serial)))),
            Layer.JPA::fieldsOf);
    List<Order> orders = Stream.of(8L, 7L, 8L, 7L, 8L).map(Order::new).toList();
    List<Object> mixed = new ArrayList<>(orders);
    mixed.addAll(Arrays.asList(null, "no entity", orders.get(0)));

    filler.fillAll(mixed);

    assertThat(calls).containsExactly("7 x2", "8 x3");
    assertThat(orders).map(o -> o.number).containsExactly("8-1", "7-1", "8-2", "7-2", "8-3");
    assertThatThrownBy(() -> filler.fill(new Order(null)))
        .hasMessageContaining("Order.number counts for each shop, but that field is null");
  }

  static class Unknown {
    @GeneratedId("ordrs")
    Long id;
  }

  static class NumberForSerial {
    @GeneratedId("order-no")
    Long id;
  }

  static class NumberForUuid {
    @GeneratedId("uuid")
    Long id;
  }

  static class UuidForSequence {
    @GeneratedId("count")
    UUID id;
  }

  static class KeyWithoutSerial {
    @GeneratedId(key = "shop")
    Long id;

    String shop;
  }

  static class KeyByColumn {
    @GeneratedId(value = "order-no", key = "shop_id")
    String id;
  }

  static class KeyWithoutText {
    @GeneratedId(value = "order-no", key = "shop")
    String id;

    Thread shop;
  }

  static class Static {
    @GeneratedId static Long id;
  }

  record Immutable(@GeneratedId Long id) {}

  static class Foreign {
    @IdFrom("count")
    Long id;
  }

  @IdFrom("count")
  static class ForeignOnClass {}

  static Stream<Arguments> mistakes() {
    return Stream.of(
        Arguments.of(Unknown.class, "'ordrs', but the known ones are [count, default, order-no]"),
        Arguments.of(NumberForSerial.class, "cannot hold a serial number"),
        Arguments.of(NumberForUuid.class, "cannot hold a UUID"),
        Arguments.of(UuidForSequence.class, "cannot hold a 64-bit ID"),
        Arguments.of(KeyWithoutSerial.class, "'default' is not a serial"),
        Arguments.of(KeyByColumn.class, "no other field of that name"),
        Arguments.of(KeyWithoutText.class, "of type Thread"),
        Arguments.of(Static.class, "is static"),
        Arguments.of(Immutable.class, "is a record"),
        Arguments.of(Foreign.class, "IdFrom, which serves MyBatis, but JPA maps"),
        Arguments.of(ForeignOnClass.class, "IdFrom, which serves MyBatis, but JPA maps"));
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void aMistakeNamesItsPlace(Class<?> entity, String problem) {
    run((filler, context) ->
        assertThatThrownBy(() -> filler.check(entity))
            .isInstanceOf(IdSetupException.class)
            .hasMessageContainingAll(entity.getName(), problem));
  }

  static class Shared {
    @GeneratedId
    @IdFrom("default")
    Long id;
  }

  @Test
  void twoLayersMayMapOneClass() {
    assertThat(Layer.JPA.fieldsOf(Shared.class)).hasSize(1);
    assertThat(Layer.MYBATIS.fieldsOf(Shared.class)).hasSize(1);
  }
}
