package io.idgen.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.faults.app.Call;
import io.idgen.testing.Proxy;
import io.idgen.testing.TestRedis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * idgen and CosId under the same faults for the same time. idgen keeps its pool of one slot and
 * must come through; CosId has its default 1,024, and what it does is only reported.
 */
@Tag("comparison")
class ComparisonIT extends Scenario {

  private static final int CALLS_PER_PAUSE = 40;

  /** Twice the time between CosId's renewals. */
  private static final int AFTERMATH_SECONDS = 120;

  enum Contender {
    IDGEN,
    COSID
  }

  static Stream<Arguments> losses() {
    return both(Loss.FLUSHALL, Loss.OLDER_SNAPSHOT);
  }

  /** Within and beyond CosId's lease of five minutes. */
  static Stream<Arguments> outageSeconds() {
    return both(30, 330);
  }

  static Stream<Arguments> stepSeconds() {
    return both(-1, -5, -3600);
  }

  @ParameterizedTest
  @MethodSource("losses")
  void cutOffWhileAnotherStarts(Contender contender, Loss loss) throws Exception {
    TestRedis redis = rig.redis();
    Proxy path = rig.proxy(redis);
    Instance holder = prepare(contender, path.port(), Map.of(), CALLS_PER_PAUSE);
    Instance newcomer = prepare(contender, redis.port(), Map.of(), CALLS_PER_PAUSE);
    loss.prepare(redis);
    holder.start();
    Waits.seconds(PAST_THE_LEASE_SECONDS);

    path.silence();
    loss.strike(redis);
    newcomer.start();
    Waits.seconds(16);
  }

  @ParameterizedTest
  @EnumSource
  void restartedEmpty(Contender contender) throws Exception {
    TestRedis redis = rig.redis();
    Instance app = settle(contender, redis.port(), Map.of());

    Loss.RESTART_EMPTY.strike(redis);

    watch(app, AFTERMATH_SECONDS);
  }

  @ParameterizedTest
  @MethodSource("outageSeconds")
  void unreachable(Contender contender, int seconds) throws Exception {
    Proxy path = rig.proxy(rig.redis());
    Instance app = settle(contender, path.port(), Map.of());

    path.silence();
    Waits.seconds(seconds);
    // Dead connections are reset, so that no client has to wait for TCP to give up.
    path.restore();
    path.resetConnections();

    watch(app, AFTERMATH_SECONDS);
  }

  @ParameterizedTest
  @MethodSource("stepSeconds")
  void clockStepped(Contender contender, int seconds) throws Exception {
    Path offset = Files.writeString(rig.directory().resolve("clock-offset"), "+0");
    Instance app =
        settle(
            contender,
            rig.redis().port(),
            Map.of(
                "LD_PRELOAD", System.getProperty("faults.libfaketime"),
                "FAKETIME_TIMESTAMP_FILE", offset.toString(),
                "FAKETIME_CACHE_DURATION", "1",
                "FAKETIME_DONT_FAKE_MONOTONIC", "1",
                "FAKETIME_FORCE_MONOTONIC_FIX", "0"));

    Path stepped = Files.writeString(rig.directory().resolve("next"), Integer.toString(seconds));
    Files.move(stepped, offset, StandardCopyOption.ATOMIC_MOVE);
    watch(app, 20);

    List<Call> calls = app.calls();
    assertThat(wallMinusMonotonic(calls.getLast()) - wallMinusMonotonic(calls.getFirst()))
        .as("the step of the application's wall clock")
        .isBetween(seconds * 1_000L - 500, seconds * 1_000L + 500);
  }

  @Override
  void judge(String load, Audit audit, List<Call> calls) {
    if (!load.equals("cosid")) {
      super.judge(load, audit, calls);
    }
  }

  private Instance settle(Contender contender, int port, Map<String, String> environment)
      throws Exception {
    Instance app = prepare(contender, port, environment, 2);
    app.start();
    Waits.seconds(PAST_THE_LEASE_SECONDS);
    return app;
  }

  private Instance prepare(
      Contender contender, int port, Map<String, String> environment, int calls)
      throws IOException {
    String rate = "faults.calls-per-pause=" + calls;
    return contender == Contender.IDGEN
        ? rig.prepare(List.of("snowflake"), environment, Rig.at(port), rate)
        : rig.prepare(
            List.of("cosid"),
            environment,
            Rig.at(port),
            rate,
            "idgen.enabled=false",
            "cosid.enabled=true",
            "cosid.machine.enabled=true",
            "cosid.machine.distributor.type=redis",
            // As unique as its default, which needs a look-up of the host's name.
            "cosid.machine.instance-id=" + UUID.randomUUID(),
            "cosid.snowflake.enabled=true");
  }

  private void watch(Instance app, int seconds) throws InterruptedException {
    Waits.seconds(seconds);
    List<Call> calls = app.calls();
    List<Call> failed = calls.stream().filter(call -> !call.succeeded()).toList();
    rig.report(
        "longest call",
        Duration.ofNanos(calls.stream().mapToLong(Call::nanos).max().orElseThrow()));
    rig.report("issuing at the end", calls.getLast().succeeded());
    if (!failed.isEmpty()) {
      rig.report(
          "failing for",
          Duration.ofNanos(failed.getLast().endNanos() - failed.getFirst().startNanos()));
    }
  }

  private static long wallMinusMonotonic(Call call) {
    return call.wallMillis() - call.startNanos() / 1_000_000;
  }

  private static Stream<Arguments> both(Object... faults) {
    return Stream.of(faults)
        .flatMap(fault -> Stream.of(Contender.values()).map(each -> Arguments.of(each, fault)));
  }
}
