package io.idgen.actuate;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.IdGenerators;
import io.idgen.lease.LeaseStore;
import io.idgen.lease.MemoryLeaseStore;
import io.idgen.report.StartupReport;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.support.StoreKey;
import io.idgen.testing.FakeWorld;
import io.idgen.testing.SnowflakeSetup;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What is shown of a store whose failures carry a password, on a fake clock. */
class FailingStoreTest {

  private final FakeWorld world = new FakeWorld(1);
  private final LeaseStore memory = new MemoryLeaseStore(world::millis);
  private final FakeWorld.FakeProcess process = world.newProcess();
  private boolean failing;
  private int failedCalls;
  private final IdGenerators generators =
      new IdGenerators(Map.of("a", started("a", null), "b", started("b", Duration.ofMinutes(1))));

  @Test
  void theCauseIsLeftToTheLog() {
    failFor(Duration.ofSeconds(5));

    assertThat(generators.ofType(SnowflakeGenerator.class).get("a").status().lease().problem())
        .contains("hunter2");
    assertThat(
            Report.of(generators)
                + " "
                + new IdgenEndpoint(generators, new StartupReport("redis", List.of())).generators())
        .contains("storeFailing=true")
        .doesNotContain("hunter2");
  }

  @Test
  void theEndpointWaitsForADeadStoreOnlyOnce() {
    failing = true;

    assertThat(
            new IdgenEndpoint(generators, new StartupReport("redis", List.of()))
                .generators()
                .toString())
        .doesNotContain("storeFailing=false", "holders");
    assertThat(failedCalls).isEqualTo(1);
  }

  @Test
  void lagIsUpUntilOneGeneratorPassesItsLimit() {
    failFor(Duration.ofSeconds(35));
    Report lagging = Report.of(generators);
    assertThat(lagging.status()).isEqualTo("UP");
    assertThat((long) lagging.byGenerator().get("a").get("lagMillis")).isBetween(29_000L, 32_000L);

    world.pass(Duration.ofMinutes(1));
    Report past = Report.of(generators);
    assertThat(past.status()).isEqualTo("DOWN");
    assertThat(past.byGenerator().get("a")).containsEntry("available", true);
    assertThat(past.byGenerator().get("b")).containsEntry("available", false);
  }

  @Test
  void aStalledRenewalIsDownWhileThereIsStillReserve() {
    failFor(Duration.ofSeconds(2));
    process.freeze();
    world.pass(Duration.ofSeconds(20));

    Report report = Report.of(generators);
    assertThat(report.status()).isEqualTo("DOWN");
    assertThat(report.byGenerator().get("a"))
        .containsEntry("renewalStalled", true)
        .containsEntry("available", true);
  }

  private void failFor(Duration time) {
    failing = true;
    world.pass(time);
  }

  private SnowflakeGenerator started(String name, Duration maxLag) {
    LeaseStore store =
        (LeaseStore)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {LeaseStore.class},
                (proxy, method, arguments) -> {
                  if (failing) {
                    failedCalls++;
                    throw new IllegalStateException("No driver for jdbc:x://db?password=hunter2");
                  }
                  return method.invoke(memory, arguments);
                });
    return new SnowflakeSetup(new StoreKey("test", name)).maxLag(maxLag).start(store, process);
  }
}
