package io.idgen.actuate;

import static io.idgen.actuate.OutageVisibilityTest.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.idgen.IdGenerator;
import io.idgen.IdUnavailableException;
import io.idgen.SerialGenerator;
import io.idgen.testing.Apps;
import io.idgen.testing.TestRedis;
import org.junit.jupiter.api.Test;
import org.springframework.boot.actuate.health.Status;

class CounterVisibilityTest {

  private static final String[] COUNTERS = {
    "idgen.generators.orders.type=segment",
    "idgen.generators.tickets.type=sequence",
    "idgen.generators.order-no.type=serial"
  };

  @Test
  void eachKindOfCounterIsShown() {
    Monitored.withActuator(Apps.inMemory())
        .withPropertyValues(COUNTERS)
        .run(context -> {
          context.getBean("orders", IdGenerator.class).nextIds(3);
          context.getBean("tickets", IdGenerator.class).nextIds(2);
          context.getBean(SerialGenerator.class).next();

          Monitored seen = new Monitored(context);
          assertThat(seen.health().getStatus()).isEqualTo(Status.UP);
          seen.assertHealthOf("orders").containsEntry("type", "segment");
          seen.assertHealthOf("tickets").containsEntry("type", "sequence");
          seen.assertListingOf("order-no").containsEntry("type", "serial");
          assertThat(seen.meter("idgen.issued", "orders")).isEqualTo(3);
          assertThat(seen.meter("idgen.issued", "tickets")).isEqualTo(2);
          assertThat(seen.meter("idgen.issued", "order-no")).isEqualTo(1);
          assertThat(seen.meter("idgen.reserve", "orders")).isPositive();
          assertThat(seen.meter("idgen.counter.fetches", "orders")).isPositive();
          assertThat(seen.endpoint().decodeNamed("orders", "1")).isNull();
        });
  }

  /** A load balancer sends nothing to an instance that is DOWN, so no call can bring it back. */
  @Test
  void anOutageIsDownAndEndsWithoutAnotherCall() {
    try (TestRedis redis = new TestRedis()) {
      Monitored.withActuator(Apps.on(redis))
          .withPropertyValues(COUNTERS)
          .withPropertyValues("idgen.counter-store=redis")
          .run(context -> goThroughAnOutage(redis, new Monitored(context)));
    }
  }

  private static void goThroughAnOutage(TestRedis redis, Monitored seen) {
    redis.kill();
    assertThatExceptionOfType(IdUnavailableException.class)
        .isThrownBy(seen.context().getBean("tickets", IdGenerator.class)::nextId);
    assertThat(seen.health().getStatus()).isEqualTo(Status.DOWN);
    seen.assertHealthOf("tickets").containsEntry("storeFailing", true);
    seen.assertHealthOf("orders").containsEntry("available", true);
    assertThat(seen.meter("idgen.available", "tickets")).isZero();
    assertThat(seen.meter("idgen.store.failures", "tickets")).isPositive();

    assertThatExceptionOfType(IdUnavailableException.class)
        .isThrownBy(() -> seen.context().getBean("orders", IdGenerator.class).nextIds(1_000_000));
    seen.assertHealthOf("orders").containsEntry("available", false);

    redis.start();
    eventually(() -> assertThat(seen.health().getStatus()).isEqualTo(Status.UP));
  }
}
