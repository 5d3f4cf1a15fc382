package io.idgen.autoconfigure;

import static io.idgen.testing.Starts.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.IdGenerator;
import io.idgen.SerialGenerator;
import io.idgen.testing.Apps;
import jakarta.inject.Named;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.annotation.Lazy;

/** The classes here are what Lombok makes, with and without {@code copyableAnnotations}. */
class QualifierCheckTest {

  private final ApplicationContextRunner app =
      Apps.inMemory()
          .withPropertyValues(
              "idgen.generators.orders.type=segment",
              "idgen.generators.bill.type=serial",
              "idgen.generators.receipt.type=serial");

  static class Dropped {
    @Qualifier("orders")
    final IdGenerator ids;

    Dropped(IdGenerator ids) {
      this.ids = ids;
    }
  }

  static class Inherited extends Dropped {
    Inherited(IdGenerator ids) {
      super(ids);
    }
  }

  static class DroppedFromProvider {
    @Named("orders")
    final ObjectProvider<IdGenerator> ids;

    DroppedFromProvider(ObjectProvider<IdGenerator> ids) {
      this.ids = ids;
    }
  }

  /** Without a primary bean, Spring goes by the parameter's name. */
  static class DroppedFromSerial {
    @Qualifier("receipt")
    final SerialGenerator bill;

    DroppedFromSerial(SerialGenerator bill) {
      this.bill = bill;
    }
  }

  static class Copied {
    @Qualifier("orders")
    final IdGenerator ids;

    @Qualifier("orders")
    final IdGenerator lazy;

    @Autowired
    @Qualifier("orders")
    IdGenerator injected;

    Copied(@Qualifier("orders") IdGenerator ids, @Lazy @Qualifier("orders") IdGenerator lazy) {
      this.ids = ids;
      this.lazy = lazy;
    }
  }

  @ParameterizedTest
  @ValueSource(classes = {Dropped.class, Inherited.class})
  void aDroppedQualifierStopsTheStart(Class<?> bean) {
    assertFails(
        app.withBean(bean),
        "QualifierCheckTest$Dropped.ids asks for the generator 'orders'",
        "lombok.copyableAnnotations += org.springframework.beans.factory.annotation.Qualifier");
  }

  @Test
  void soDoOtherFormsOfIt() {
    assertFails(app.withBean(DroppedFromProvider.class), "Provider.ids", "+= jakarta.inject.Named");
    assertFails(app.withBean(DroppedFromSerial.class), "'receipt', but was given 'bill'");
  }

  @Test
  void aQualifierThatTookEffectIsFine() {
    app.withBean(Copied.class)
        .run(context -> {
          Copied bean = context.getBean(Copied.class);

          assertThat(List.of(bean.ids.nextId(), bean.lazy.nextId(), bean.injected.nextId()))
              .containsExactly(1L, 2L, 3L);
        });
  }
}
