package io.idgen.springdata;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.autoconfigure.IdgenAutoConfiguration;
import io.idgen.autoconfigure.UuidAutoConfiguration;
import io.idgen.testing.Apps;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.annotation.Bean;
import org.springframework.data.annotation.Id;
import org.springframework.data.annotation.Transient;
import org.springframework.data.relational.core.mapping.RelationalMappingContext;

/** The checks at start. The consumer {@code data} saves entities on real servers. */
class AggregatesTest {

  record Misnamed(@Id @GeneratedId("ordrs") Long id) {}

  record Plain(@Id Long id) {}

  record Customer(@Id @GeneratedId Long id) {}

  record Mixed(@Id @GeneratedId("held") Long id, @GeneratedId("stored") Long number) {}

  record Snapshot(@Id Long id, Customer customer) {}

  record Draft(@Id @GeneratedId Long id, @Transient String remark) {}

  record Sale(@Id @GeneratedId Long id, String reference) {
    public Sale withId(Long id) {
      return new Sale(id, "S-" + id);
    }
  }

  static class NotStored {
    @Id Long id;
    @Transient @GeneratedId Long code;
  }

  static class Callback {
    @Bean
    JdbcCallback callback(BeanFactory beans) {
      return new JdbcCallback(beans);
    }
  }

  private static ApplicationContextRunner mapping(ApplicationContextRunner app, Class<?> entity) {
    RelationalMappingContext context = new RelationalMappingContext();
    context.setInitialEntitySet(Set.of(entity));
    return app.withUserConfiguration(Callback.class)
        .withBean(RelationalMappingContext.class, () -> context);
  }

  private static void assertStops(ApplicationContextRunner app, String problem) {
    app.run(context -> assertThat(context).getFailure().hasMessageContaining(problem));
  }

  @Test
  void aMistakeStopsTheStart() {
    assertStops(mapping(Apps.inMemory(), Misnamed.class), "asks for the generator 'ordrs'");
    assertStops(mapping(Apps.inMemory(), NotStored.class), "NotStored.code has @GeneratedId, but");
  }

  @Test
  void aTestSliceNeedsGeneratorsOnlyIfItHasTheAnnotation() {
    mapping(new ApplicationContextRunner(), Plain.class)
        .run(context -> assertThat(context).hasNotFailed());
    assertStops(mapping(new ApplicationContextRunner(), Customer.class), "In a test slice, add");
    mapping(new ApplicationContextRunner(), Customer.class)
        .withConfiguration(
            AutoConfigurations.of(IdgenAutoConfiguration.class, UuidAutoConfiguration.class))
        .withPropertyValues("idgen.lease-store=memory")
        .run(context -> assertThat(context).hasNotFailed());
  }

  @Test
  void aRootWithItsValuesMayBeEmbeddedInAnother() {
    Snapshot snapshot = new Snapshot(1L, new Customer(2L));

    mapping(Apps.inMemory(), Snapshot.class)
        .run(context ->
            assertThat(context.getBean(JdbcCallback.class).onBeforeConvert(snapshot))
                .isSameAs(snapshot));
  }

  @Test
  void withoutBlockingOnlyTheNumbersThatAProcessHoldsAreFilled() {
    mapping(Apps.inMemory(), Mixed.class)
        .withPropertyValues(
            "idgen.generators.held.type=segment",
            "idgen.generators.held.stride=5",
            "idgen.generators.stored.type=sequence")
        .run(context -> {
          JdbcCallback callback = context.getBean(JdbcCallback.class);
          assertThat(callback.fill(new Mixed(null, null))).isEqualTo(new Mixed(1L, 1L));

          assertThat(callback.fillWithoutBlocking(new Mixed(null, null)))
              .isEqualTo(new Mixed(6L, null));
        });
  }

  @Test
  void aCopiedRecordKeepsWhatIsNotStored() {
    mapping(Apps.inMemory(), Draft.class)
        .run(context -> {
          Draft filled =
              (Draft) context.getBean(JdbcCallback.class).fill(new Draft(null, "urgent"));

          assertThat(filled.id()).isPositive();
          assertThat(filled.remark()).isEqualTo("urgent");
        });
  }

  @Test
  void aRecordsOwnWitherMakesTheCopy() {
    mapping(Apps.inMemory(), Sale.class)
        .run(context -> {
          Sale filled = (Sale) context.getBean(JdbcCallback.class).fill(new Sale(null, null));

          assertThat(filled.reference()).isEqualTo("S-" + filled.id());
        });
  }

  @Test
  void addsNoCallbackWithoutItsModule() {
    Apps.inMemory().run(context -> assertThat(context).doesNotHaveBean(Aggregates.class));
  }
}
