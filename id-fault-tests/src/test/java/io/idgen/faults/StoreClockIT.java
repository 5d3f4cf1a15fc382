package io.idgen.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.testing.Proxy;
import io.idgen.testing.ScriptRewriter;
import io.idgen.testing.TestRedis;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Redis's clock runs ahead. A proxy adds the difference to what scripts read from it. */
@Tag("long")
class StoreClockIT extends Scenario {

  private final AtomicLong secondsAhead = new AtomicLong();
  private final AtomicLong scripts = new AtomicLong();
  private TestRedis redis;
  private List<String> address;

  @BeforeEach
  void startRedis() throws IOException {
    redis = rig.redis();
    address = Rig.at(rig.own(new Proxy(redis.port(), new ScriptRewriter(this::shift))).port());
  }

  @Test
  void clockIsFourMinutesFastForThreeSeconds() throws Exception {
    // About as few IDs a tick as js-safe has. The worker takes the bits that are set free.
    sequenceBits = 6;
    Instance app =
        rig.prepare(
            address,
            "idgen.snowflake.sequence-bits=6",
            "idgen.snowflake.worker-bits=11",
            "idgen.snowflake.excluded-slots=1-65535");
    app.start();
    app.awaitRightTimestamps();
    long sent = scripts.get();
    long start = System.nanoTime();

    secondsAhead.set(240);
    Waits.seconds(3);
    secondsAhead.set(0);
    Waits.seconds(5);

    rig.report("largest lead", largestLead(app, start));
    rig.report("scripts in 8 s", scripts.get() - sent);
    assertThat(largestLead(app, start)).isLessThan(Duration.ofSeconds(1));
    assertThat(scripts.get() - sent).isLessThan(100);
    assertThat(app.jvm().linesWith("clock has jumped")).isNotEmpty();
    app.awaitRightTimestamps();
  }

  @Test
  void clockTakesSixStepsOf280Seconds() throws Exception {
    Instance app = rig.prepare(address);
    Instance newcomer = rig.prepare(address);
    app.start();
    long start = System.nanoTime();

    secondsAhead.set(280);
    app.jvm().awaitLine("timestamps lead this host's clock");
    Loss.FLUSHALL.strike(redis);
    News.DATA_LOST.awaitIn(app.jvm(), 0);
    for (int step = 2; step <= 6; step++) {
      secondsAhead.addAndGet(280);
      // The second step lasts longer than it took to believe the first.
      Waits.seconds(step == 2 ? 20 : 1);
    }
    app.kill();
    rig.report("largest lead", largestLead(app, start));
    assertThat(largestLead(app, start)).isBetween(Duration.ofSeconds(279), Duration.ofMinutes(5));

    // The pool's since now lies in the future. So does its record, which is deleted.
    secondsAhead.set(0);
    Admin.run(redis, "HDEL " + Pool.KEY + " 0");
    newcomer.jvm().sendByte();
    assertThat(newcomer.jvm().awaitExit()).isOne();
    assertThat(String.join("\n", newcomer.jvm().log()))
        .contains(
            "grants no tick of pool 'default:default' until 20", "had reached that later time");
  }

  private String shift(String script) {
    scripts.incrementAndGet();
    return script.replace(
        "redis.pcall('TIME')",
        "(function(t) return {tostring(t[1] + %s), t[2]} end)(redis.call('TIME'))"
            .formatted(secondsAhead.get()));
  }

  private static Duration largestLead(Instance app, long sinceNanos) {
    return Duration.ofMillis(
        -app.callsSince(sinceNanos).stream()
            .filter(call -> call.succeeded())
            .mapToLong(Instance::lag)
            .min()
            .orElseThrow());
  }
}
