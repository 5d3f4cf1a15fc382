package io.idgen.actuate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.idgen.IdGenerator;
import io.idgen.IdUnavailableException;
import io.idgen.testing.Apps;
import io.idgen.testing.TestRedis;
import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.Test;
import org.springframework.boot.actuate.health.Status;

/** Health, meters and the endpoint while a real Redis goes away and comes back empty. */
class OutageVisibilityTest {

  @Test
  void staysUpForAsLongAsIdsCanBeIssued() {
    try (TestRedis redis = new TestRedis()) {
      Monitored.withActuator(Apps.on(redis))
          .withPropertyValues("idgen.snowflake.preset=js-safe", "idgen.snowflake.max-slots=1")
          .run(context -> goThroughAnOutage(redis, new Monitored(context)));
    }
  }

  private static void goThroughAnOutage(TestRedis redis, Monitored seen) {
    IdGenerator ids = seen.context().getBean(IdGenerator.class);
    eventually(() -> assertThat(seen.meter("idgen.reserve", "default")).isGreaterThan(1_000));
    seen.assertHealthOf("default")
        .containsEntry("storeFailing", false)
        .containsKeys("slots", "reserveIds", "lagMillis", "lastRenewal");
    assertThat(seen.meter("idgen.lag", "default")).as("a new pool's lead").isBetween(-12.1, 0.0);

    redis.kill();
    eventually(() -> seen.assertHealthOf("default").containsEntry("storeFailing", true));
    double renewals = seen.meter("idgen.lease.renewals", "default");
    assertThat(ids.nextId()).isPositive();
    assertThat(seen.health().getStatus()).isEqualTo(Status.UP);
    assertThat(seen.meter("idgen.store.failures", "default")).isPositive();
    seen.assertListingOf("default").containsEntry("available", true).doesNotContainKey("holders");

    assertThatExceptionOfType(IdUnavailableException.class)
        .isThrownBy(() -> ids.nextIds(1_000_000));
    assertThat(seen.health().getStatus()).isEqualTo(Status.DOWN);
    assertThat(seen.meter("idgen.available", "default")).isZero();
    assertThat(seen.meter("idgen.reserve", "default")).isZero();

    redis.start();
    eventually(() -> seen.assertHealthOf("default").containsEntry("storeFailing", false));
    assertThat(seen.health().getStatus()).isEqualTo(Status.UP);
    assertThat(seen.meter("idgen.store.losses", "default")).isEqualTo(1);
    assertThat(seen.meter("idgen.lease.renewals", "default")).isGreaterThan(renewals);
    seen.assertListingOf("default").containsKey("holders");
  }

  static void eventually(ThrowingRunnable check) {
    Awaitility.await().atMost(Duration.ofSeconds(60)).untilAsserted(check);
  }
}
