package io.idgen.hibernate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.IdGenerator;
import io.idgen.mybatisplus.IdFrom;
import io.idgen.testing.Apps;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.Id;
import jakarta.persistence.MappedSuperclass;
import jakarta.persistence.OptimisticLockException;
import jakarta.persistence.Version;
import java.util.stream.Stream;
import org.hibernate.SessionFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.jdbc.DataSourceAutoConfiguration;
import org.springframework.boot.autoconfigure.orm.jpa.HibernateJpaAutoConfiguration;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.ApplicationContext;
import org.springframework.orm.jpa.persistenceunit.PersistenceManagedTypes;

class GeneratedIdTest {

  @MappedSuperclass
  static class Base<K> {
    @Id @GeneratedId K id;
  }

  @Entity(name = "account")
  static class Account extends Base<Long> {}

  @Entity(name = "coupon")
  static class Coupon extends Base<String> {}

  @Entity(name = "narrow")
  static class Narrow extends Base<Integer> {}

  @Entity(name = "purchase")
  static class Purchase {
    private int id;

    @Id
    @GeneratedId("orders")
    int getId() {
      return id;
    }

    void setId(int id) {
      this.id = id;
    }
  }

  private static ApplicationContextRunner with(Class<?>... entities) {
    String[] names = Stream.of(entities).map(Class::getName).toArray(String[]::new);
    return Apps.inMemory()
        .withConfiguration(
            AutoConfigurations.of(
                DataSourceAutoConfiguration.class, HibernateJpaAutoConfiguration.class))
        .withBean(PersistenceManagedTypes.class, () -> PersistenceManagedTypes.of(names));
  }

  /** Returns the key that the row has in the database. */
  private static Object save(ApplicationContext context, String table, Object entity) {
    try (EntityManager manager =
        context.getBean(EntityManagerFactory.class).createEntityManager()) {
      manager.getTransaction().begin();
      try {
        manager.persist(entity);
        return manager.createQuery("select max(id) from " + table).getSingleResult();
      } finally {
        manager.getTransaction().rollback();
      }
    }
  }

  @Test
  void fillsEachKeyFromItsGeneratorAndNeverOverflows() {
    with(Account.class, Coupon.class, Purchase.class)
        .withPropertyValues(
            "idgen.snowflake.format=base62",
            "idgen.generators.orders.type=segment",
            "idgen.generators.orders.start=" + Integer.MAX_VALUE)
        .run(context -> {
          IdGenerator generator = context.getBean(IdGenerator.class);
          long before = generator.nextId();
          long account = (Long) save(context, "account", new Account());
          String coupon = (String) save(context, "coupon", new Coupon());

          assertThat(account).isStrictlyBetween(before, generator.format().parse(coupon));
          assertThat(save(context, "purchase", new Purchase())).isEqualTo(Integer.MAX_VALUE);
          assertThatThrownBy(() -> save(context, "purchase", new Purchase()))
              .hasMessageContainingAll("Purchase.id", "2147483648");
        });
  }

  @Test
  void persistKeepsAKeyThatIsSet() {
    Account account = new Account();
    account.id = 17L;

    with(Account.class)
        .run(context -> assertThat(save(context, "account", account)).isEqualTo(17L));
  }

  @Entity(name = "versioned")
  static class Versioned extends Base<Long> {
    @Version Long version;
  }

  @Test
  void mergeDoesNotBringBackADeletedRowThatHasAVersion() {
    Versioned deleted = new Versioned();
    deleted.id = 17L;
    deleted.version = 3L;

    with(Versioned.class)
        .run(context -> {
          SessionFactory factory =
              context.getBean(EntityManagerFactory.class).unwrap(SessionFactory.class);
          assertThatThrownBy(() -> factory.inTransaction(session -> session.merge(deleted)))
              .isInstanceOf(OptimisticLockException.class);
        });
  }

  @Test
  void anUnknownNameStopsTheStart() {
    with(Purchase.class)
        .run(context ->
            assertThat(context).getFailure().hasMessageContainingAll("'orders'", "[default]"));
  }

  @Test
  void anIntegerKeyOnASnowflakeStopsTheStart() {
    with(Narrow.class)
        .run(context ->
            assertThat(context).getFailure().hasMessageContaining("Narrow.id is of type Integer"));
  }

  @Test
  void withTheStarterOffTheAnnotationSaysSo() {
    with(Account.class)
        .withPropertyValues("idgen.enabled=false")
        .run(context -> assertThat(context).getFailure().hasStackTraceContaining("idgen.enabled"));
  }

  @Entity(name = "only_a_field")
  static class OnlyAField {
    @Id Long id;
    @GeneratedId Long other;
  }

  @Test
  void withTheStarterOffAFieldOutsideTheKeySaysSoToo() {
    with(OnlyAField.class)
        .withPropertyValues("idgen.enabled=false")
        .run(context -> assertThat(context).getFailure().hasStackTraceContaining("idgen.enabled"));
  }

  @Test
  void aStatelessSessionFillsOtherFields() {
    with(OnlyAField.class)
        .run(context -> {
          OnlyAField row = new OnlyAField();
          row.id = 1L;
          SessionFactory factory =
              context.getBean(EntityManagerFactory.class).unwrap(SessionFactory.class);
          factory.inStatelessTransaction(session -> session.insert(row));

          OnlyAField stored = factory.fromSession(session -> session.find(row.getClass(), 1L));
          assertThat(stored.other).isNotNull().isEqualTo(row.other);
        });
  }

  @Entity(name = "foreigner")
  static class Foreigner {
    @Id
    @IdFrom("default")
    Long id;
  }

  @Test
  void anotherLayersAnnotationStopsTheStartUnlessTheStarterIsOff() {
    with(Foreigner.class)
        .run(context -> assertThat(context).getFailure().hasStackTraceContaining("serves MyBatis"))
        .withPropertyValues("idgen.enabled=false")
        .run(context -> assertThat(context).hasNotFailed());
  }

  @Embeddable
  static class Address {
    @GeneratedId Long code;
  }

  @Entity(name = "house")
  static class House {
    @Id Long id;
    Address address;
  }

  @Entity(name = "plot")
  static class Plot {
    @EmbeddedId Address address;
  }

  @ParameterizedTest
  @ValueSource(classes = {House.class, Plot.class})
  void anAnnotationInAnEmbeddableStopsTheStart(Class<?> entity) {
    with(entity)
        .run(context ->
            assertThat(context)
                .getFailure()
                .hasStackTraceContaining("Address has @GeneratedId, but is not an entity"));
  }

  @Test
  void theReportNamesHibernate() {
    Apps.inMemory()
        .run(context ->
            assertThat(context.getBean(JpaFields.class).coverage())
                .singleElement()
                .asString()
                .matches("Hibernate 6.*: leased .*"));
  }
}
