package io.idgen.faults;

import static io.idgen.faults.News.ALL_WELL;
import static io.idgen.faults.News.DATA_LOST;
import static io.idgen.faults.News.LAGGING;
import static io.idgen.faults.News.STORE_LOST;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.faults.app.Call;
import io.idgen.internal.lease.Grants;
import io.idgen.testing.Proxy;
import io.idgen.testing.TestRedis;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Redis is away for much longer than the lease. */
class OutageIT extends Scenario {

  private static final int OUTAGE_SECONDS = Integer.getInteger("faults.outage-seconds", 30);

  /** Far below the minute that a client's own timeouts and back-off would take. */
  private static final Duration SOON = Duration.ofSeconds(15);

  private TestRedis redis;
  private Proxy path;
  private Instance app;
  private int firstLine;
  private long outageNanos;

  @BeforeEach
  void startRedis() throws Exception {
    redis = rig.redis();
    path = rig.proxy(redis);
  }

  @ParameterizedTest
  @EnumSource
  void down(Client client) throws Exception {
    settle(redis.port(), client.property());

    redis.kill();
    Waits.seconds(OUTAGE_SECONDS);
    assertCallsDidNotWait();
    redis.start();

    // An empty Redis grants no tick of the next 12 s.
    assertRightAgainWithin(SOON.plusSeconds(12));
    assertThat(ALL_WELL.awaitIn(app.jvm(), firstLine))
        .containsExactlyInAnyOrder(STORE_LOST, LAGGING, DATA_LOST, ALL_WELL);
  }

  @ParameterizedTest
  @EnumSource
  void silent(Client client) throws Exception {
    settle(path.port(), client.property());

    path.silence();
    Waits.seconds(OUTAGE_SECONDS);
    assertCallsDidNotWait();
    path.restore();

    assertRightAgainWithin(SOON);
    assertThat(ALL_WELL.awaitIn(app.jvm(), firstLine))
        .containsExactlyInAnyOrder(STORE_LOST, LAGGING, ALL_WELL);
  }

  @Test
  void reserveUsedUp() throws Exception {
    // With few IDs a tick, the reserve lasts seconds. The worker takes the bits that are set free.
    sequenceBits = 6;
    settle(
        path.port(),
        "idgen.snowflake.sequence-bits=6",
        "idgen.snowflake.worker-bits=11",
        "idgen.snowflake.excluded-slots=1-65535",
        "faults.calls-per-pause=40");

    failAndRecover("the reserve is used up");

    long fromReserve = app.callsSince(outageNanos).stream().takeWhile(Call::succeeded).count();
    rig.report("IDs before the first failure", fromReserve);
    assertThat(fromReserve).isGreaterThan(Grants.RESERVE_TICKS << sequenceBits);
  }

  @Test
  void maxLagPassed() throws Exception {
    settle(path.port(), "idgen.snowflake.max-lag=2s");

    failAndRecover("idgen.snowflake.max-lag");

    long worst =
        app.calls().stream().filter(Call::succeeded).mapToLong(Instance::lag).max().orElseThrow();
    rig.report("largest lag", Duration.ofMillis(worst));
    assertThat(worst).isBetween(1_500L, 2_500L);
  }

  private void settle(int port, String... properties) throws Exception {
    app = rig.prepare(Rig.at(port), properties);
    app.start();
    app.awaitRightTimestamps();
    firstLine = app.jvm().log().size();
    outageNanos = System.nanoTime();
  }

  private void failAndRecover(String reason) throws Exception {
    callsMayFail = true;
    path.silence();
    rig.report("first failure after", app.awaitCall("a failure", call -> !call.succeeded()));
    Waits.seconds(2);
    path.restore();
    assertRightAgainWithin(SOON);

    long[] failures = sortedNanos(app.calls().stream().filter(call -> !call.succeeded()).toList());
    rig.report("failing calls", describe(failures));
    assertThat(failures[failures.length - 1]).isLessThan(SECONDS.toNanos(5));
    assertThat(failures[failures.length / 2]).isLessThan(MILLISECONDS.toNanos(100));
    assertThat(app.jvm().linesWith("Calls began to fail"))
        .isNotEmpty()
        .allMatch(line -> line.contains(reason));
  }

  /** A call that waited for Redis would take its timeout of 2 s. */
  private void assertCallsDidNotWait() {
    List<Call> calls = app.callsSince(outageNanos);
    long[] during = sortedNanos(calls);
    List<Call> all = app.calls();
    rig.report("calls before", describe(sortedNanos(all.subList(0, all.size() - calls.size()))));
    rig.report("calls during", describe(during));
    assertThat(Instance.lag(calls.getLast())).as("lag").isGreaterThan(10_000);
    assertThat(during[during.length / 2]).isLessThan(MILLISECONDS.toNanos(1));
    assertThat(during[during.length - 1]).isLessThan(MILLISECONDS.toNanos(1_900));
  }

  private void assertRightAgainWithin(Duration limit) {
    Duration taken = app.awaitRightTimestamps();
    rig.report("timestamps right after", taken);
    assertThat(taken).isLessThan(limit);
  }

  private static long[] sortedNanos(List<Call> calls) {
    return calls.stream().mapToLong(Call::nanos).sorted().toArray();
  }

  private static String describe(long[] sorted) {
    return "median %d ns, p99 %d ns, longest %d ms"
        .formatted(
            sorted[sorted.length / 2],
            sorted[(int) (sorted.length * 0.99)],
            sorted[sorted.length - 1] / 1_000_000);
  }
}
