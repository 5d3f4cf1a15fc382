package io.idgen.actuate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.IdGenerator;
import io.idgen.IdUnavailableException;
import io.idgen.SerialGenerator;
import io.idgen.testing.Apps;
import io.idgen.testing.LossyDatabase;
import io.idgen.testing.Ports;
import io.idgen.testing.Proxy;
import io.idgen.testing.TestDatabase;
import io.idgen.testing.TestRedis;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.boot.actuate.health.Status;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.data.redis.RedisAutoConfiguration;
import org.springframework.boot.autoconfigure.jdbc.DataSourceAutoConfiguration;
import org.springframework.boot.context.annotation.Configurations;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.boot.test.util.TestPropertyValues;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import redis.clients.jedis.Jedis;

/**
 * Counters on a real Redis and real databases that lose data or fall silent, seen as an application
 * and its operator see them. An instance is a Boot application in this JVM.
 */
@ExtendWith(OutputCaptureExtension.class)
class CounterFaultsLong {

  private static final String DATABASE_LOSS = "Either it has lost data";
  private static final String REDIS_LOSS = "Counter 'default:sequence': Redis has lost data";
  private static final List<String> COUNTERS =
      List.of("segment", "sequence", "serial", "scrambled");

  private final Deque<AutoCloseable> owned = new ArrayDeque<>();
  private final TestRedis redis = own(new TestRedis());

  @AfterEach
  void closeAll() throws Exception {
    while (!owned.isEmpty()) {
      owned.pop().close();
    }
  }

  @ParameterizedTest
  @EnumSource(LossyDatabase.Kind.class)
  void aDatabaseThatLosesCommitsRepeatsNothing(LossyDatabase.Kind kind, CapturedOutput log)
      throws Exception {
    LossyDatabase lossy = own(kind.start());
    // Each namespace has counters of its own, so that one loss serves four set-ups.
    List<Fleet> fleets = new ArrayList<>();
    for (boolean vouches : List.of(true, false)) {
      for (String fate : List.of("running", "new")) {
        fleets.add(
            new Fleet(
                lossy.database(),
                "idgen.namespace=" + fate + vouches,
                "idgen.redis.detect-failover=" + vouches));
      }
    }
    fleets.forEach(fleet -> fleet.start().start().draw(5).drawKeys(5));
    lossy.keepUpToHere();
    fleets.forEach(fleet -> fleet.draw(60).drawKeys(30));
    List.of(fleets.get(1), fleets.get(3)).forEach(Fleet::stop);
    assertThat(log).doesNotContain(DATABASE_LOSS);

    lossy.loseTheRest();

    for (Fleet fleet : fleets) {
      fleet.start().draw(60).drawKeys(30);
      fleet.assertNoDuplicate();
    }
    for (Fleet fleet : fleets) {
      COUNTERS.forEach(
          name -> assertThat(fleet.losses(name)).as("losses of %s", name).isPositive());
    }
    assertThat(log).contains(DATABASE_LOSS);
  }

  @Test
  void eachRecordRepairsTheOtherWhileNobodyDraws() throws Exception {
    LossyDatabase lossy = own(LossyDatabase.Kind.POSTGRESQL_REPLICA.start());
    Fleet fleet = new Fleet(lossy.database()).start().draw(5);
    lossy.keepUpToHere();
    fleet.draw(60);

    redis.kill();
    redis.start();
    await(() ->
        admin(r ->
            r.hget("idgen:sequence:default:segment", "mark") != null
                && r.hget("idgen:sequence:default:sequence", "mark") != null
                && r.hget("idgen:sequence:default:serial%40years", "mark") != null));
    fleet.stop();
    lossy.loseTheRest();
    fleet.start().stop();
    admin(Jedis::flushAll);

    fleet.start().draw(60).assertNoDuplicate();
  }

  @Test
  void countersLeaveAnOldPrimaryThatHasTurnedReadOnly() throws Exception {
    LossyDatabase lossy = own(LossyDatabase.Kind.POSTGRESQL_REPLICA.start());
    Fleet fleet = new Fleet(lossy.database()).start().draw(5);

    lossy.switchOver();
    Duration taken = timed(() -> fleet.draw(60).drawKeys(5));

    System.out.printf("Read-only primary: all counters had fetched again after %s%n", taken);
    assertThat(taken).isLessThan(Duration.ofSeconds(10));
    fleet.assertNoDuplicate();
  }

  @Test
  void keysAndScrambledNumbersOutliveRestartsAndAWipeOfRedis() {
    Fleet fleet = new Fleet(TestDatabase.Kind.MARIADB.create()).start().drawKeys(3);
    fleet.stop();
    fleet.start().draw(100).drawKeys(3);
    assertThat(fleet.drawn.get("key a")).hasSize(6).isSorted().last().asString().endsWith("000006");

    fleet.stop();
    admin(Jedis::flushAll);

    fleet.start().draw(100).drawKeys(3).assertNoDuplicate();
    assertThat(fleet.drawn.get("scrambled")).allMatch(serial -> serial.matches("\\d{10}"));
  }

  @Test
  void twoServicesWithOneNameRepeatNothingAndAreWarned(CapturedOutput log) {
    Fleet first = new Fleet(TestDatabase.Kind.POSTGRESQL.create()).start().draw(4);
    Fleet second = new Fleet(TestDatabase.Kind.POSTGRESQL.create()).start().draw(4);
    assertThat(log).contains("another service with a store of its own");

    for (List<Fleet> order : List.of(List.of(second, first), List.of(first, second))) {
      order.forEach(Fleet::stop);
      admin(Jedis::flushAll);
      order.forEach(fleet -> fleet.start().draw(25));
    }

    first.assertNoDuplicate();
    second.assertNoDuplicate();
  }

  @Test
  void aPodInAnotherZoneOrWithAnotherPatternIsRefused() {
    TestDatabase database = TestDatabase.Kind.POSTGRESQL.create();
    String hourly = "idgen.generators.serial.date-pattern=yyyyMMddHH";
    String scrambledInUtc = "idgen.generators.scrambled.zone=UTC";
    Fleet inUtc =
        new Fleet(database, hourly, "idgen.generators.serial.zone=UTC", scrambledInUtc).start();
    TimeZone before = TimeZone.getDefault();
    TimeZone.setDefault(TimeZone.getTimeZone("Asia/Shanghai"));
    try {
      assertThatThrownBy(new Fleet(database, hourly, scrambledInUtc)::start)
          .hasStackTraceContaining(
              "idgen.generators.serial.zone, which defaults to the JVM's zone, is Asia/Shanghai here")
          .hasStackTraceContaining("dated in UTC");
    } finally {
      TimeZone.setDefault(before);
    }

    String date = inUtc.next(0, "serial").substring(0, 10);
    assertThat(LocalDateTime.parse(date, DateTimeFormatter.ofPattern("yyyyMMddHH")))
        .isBefore(LocalDateTime.now(ZoneOffset.UTC).plusHours(1));
    assertThatThrownBy(
            new Fleet(database, "idgen.generators.serial.zone=UTC", scrambledInUtc)::start)
        .hasStackTraceContaining("has been used with another pattern");
  }

  @Test
  void aRedisWithoutInfoRestartsFromAnOlderSnapshot() {
    admin(r -> r.aclSetUser("default", "-info"));
    Fleet fleet =
        new Fleet(
                TestDatabase.Kind.POSTGRESQL.create(),
                "idgen.generators.sequence.step=1000",
                "idgen.generators.sequence.max-step=1000")
            .start()
            .start()
            .draw(5);
    admin(Jedis::save);
    fleet.draw(30).stop();
    redis.kill();
    redis.start();
    admin(r -> r.aclSetUser("default", "-info"));

    fleet.start().start().draw(30).assertNoDuplicate();

    assertThat(fleet.drawn.get("sequence")).map(Long::valueOf).isSorted().endsWith(130L);
  }

  @Test
  void countersInRedisAloneLogTheirLosses(CapturedOutput log) {
    Fleet fleet =
        new Fleet(TestDatabase.Kind.H2.create(), "idgen.counter-store=redis").start().draw(5);

    admin(Jedis::flushAll);

    await(() -> COUNTERS.stream().allMatch(name -> fleet.losses(name) > 0));
    assertThat(log).contains(DATABASE_LOSS);
    fleet.start().draw(30).assertNoDuplicate();
  }

  @Test
  void aBackupIsNotReportedAsLostData(CapturedOutput log) {
    Fleet fleet = new Fleet(TestDatabase.Kind.H2.create()).start().draw(5);
    Callable<String> generation =
        () -> admin(r -> r.hget("idgen:sequence:default:sequence", "replid"));
    String before = admin(r -> r.hget("idgen:sequence:default:sequence", "replid"));

    // This is what redis-cli --rdb sends.
    try (Jedis backup = redis.connect()) {
      backup.getConnection().sendCommand(() -> "SYNC".getBytes(UTF_8));
      backup.getConnection().getMany(0);
      await(() -> !fleet.next(0, "sequence").isEmpty() && !before.equals(generation.call()));
    }
    fleet.draw(5);
    assertThat(fleet.losses("sequence") + fleet.losses("serial")).isZero();
    assertThat(log).doesNotContain(REDIS_LOSS);

    admin(Jedis::flushAll);
    fleet.draw(5).assertNoDuplicate();
    assertThat(log).contains(REDIS_LOSS);
  }

  @Test
  void whileRedisIsSilentSerialsThrowAtOnceAndSegmentsGoOn() throws Exception {
    Proxy path = own(new Proxy(redis.port()));
    Fleet fleet =
        new Fleet(TestDatabase.Kind.H2.create(), "spring.data.redis.port=" + path.port())
            .start()
            .draw(1);
    SerialGenerator serial = fleet.instances.get(0).getBean("serial", SerialGenerator.class);
    ExecutorService requests = Executors.newCachedThreadPool();
    own(requests::shutdownNow);

    path.silence();
    List<Future<Duration>> calls = new ArrayList<>();
    for (int i = 0; i < 80 * 6; i++) {
      calls.add(
          requests.submit(() ->
              timed(() ->
                  assertThatThrownBy(serial::next).isInstanceOf(IdUnavailableException.class))));
      Thread.sleep(1_000 / 80);
    }
    List<Duration> waits = new ArrayList<>();
    for (Future<Duration> call : calls) {
      waits.add(call.get());
    }
    Duration longest = Collections.max(waits);
    Duration late = waits.stream().skip(80 * 3).sorted().toList().get(80 * 3 / 2);
    IdGenerator segment = fleet.instances.get(0).getBean("segment", IdGenerator.class);
    Duration segments = timed(() -> IntStream.range(0, 1_000).forEach(i -> segment.nextId()));
    System.out.printf(
        "Silent Redis: longest call %s, median after 3 s %s, 100 segment fetches %s%n",
        longest, late, segments);
    // The limits leave room for a busy machine. The simulation holds the exact ones.
    assertThat(longest).isLessThan(Duration.ofSeconds(4));
    assertThat(late).isLessThan(Duration.ofMillis(100));
    assertThat(fleet.seen().health().getStatus()).isEqualTo(Status.DOWN);
    fleet.seen().assertHealthOf("segment").containsEntry("available", true);

    path.restore();
    await(() -> fleet.seen().health().getStatus().equals(Status.UP));
    fleet.draw(5).assertNoDuplicate();
  }

  @Test
  void withRedisDownAtTheStartOnlyWhatCountsThereThrows() {
    redis.kill();
    TestDatabase database = TestDatabase.Kind.H2.create();
    Fleet fleet = new Fleet(database, "idgen.lease-store=jdbc").start();
    ConfigurableApplicationContext app = fleet.instances.get(0);

    assertThat(app.getBean(IdGenerator.class).nextId()).isPositive();
    assertThat(app.getBean("segment", IdGenerator.class).nextId()).isOne();
    assertThatThrownBy(app.getBean("serial", SerialGenerator.class)::next)
        .isInstanceOf(IdUnavailableException.class);
    Fleet without =
        new Fleet(database, "idgen.lease-store=jdbc", "idgen.sequence-store=none").start().draw(5);
    assertThat(without.seen().meter("idgen.store.failures", "serial")).isZero();

    redis.start();
    fleet.draw(5).assertNoDuplicate();
  }

  @Test
  void healthAndReserveTellTheTruth() throws Exception {
    LossyDatabase database = own(LossyDatabase.Kind.POSTGRESQL_REPLICA.start());
    Fleet fleet =
        new Fleet(
                database.database(),
                "idgen.generators.serial.width=2",
                "idgen.generators.serial.overflow=fail",
                "idgen.generators.brief.type=serial",
                "idgen.generators.brief.date-pattern=yyMMddHHmmss")
            .start();
    IntStream.range(0, 99).forEach(i -> fleet.next(0, "serial"));
    fleet
        .seen()
        .assertHealthOf("serial")
        .containsEntry("available", false)
        .containsEntry("reserveIds", 0L);

    // The period turns, as a day does at midnight, while the database is away and nobody draws.
    fleet.next(0, "brief");
    database.address().moveTo(Ports.free());
    database.address().resetConnections();

    await(() -> fleet.seen().meter("idgen.available", "brief") == 0);
    assertThat(fleet.seen().meter("idgen.reserve", "brief")).isZero();
  }

  @Test
  void threeRightsOnTheReleasedTableAreEnough() {
    TestDatabase database = TestDatabase.Kind.POSTGRESQL.create();
    database
        .jdbc()
        .execute(
            "CREATE TABLE idgen_counter (name VARCHAR(400) PRIMARY KEY, last_issued BIGINT NOT NULL)");
    database
        .jdbc()
        .execute(
            "CREATE ROLE counting LOGIN; GRANT SELECT, INSERT, UPDATE ON idgen_counter TO counting");

    Fleet fleet =
        new Fleet(
            new TestDatabase(database.url(), "counting", ""), "idgen.jdbc.initialize-schema=never");

    fleet.start().start().draw(30).assertNoDuplicate();
  }

  /** The instances of one service, and all that they have drawn. */
  private final class Fleet {

    final List<ConfigurableApplicationContext> instances = new ArrayList<>();
    final Map<String, List<String>> drawn = new HashMap<>();
    private final List<String> properties = new ArrayList<>();

    Fleet(TestDatabase database, String... more) {
      properties.addAll(List.of(database.properties()));
      properties.addAll(List.of(redis.properties()));
      properties.addAll(
          List.of(
              "idgen.lease-store=memory",
              "idgen.jdbc.initialize-schema=always",
              "spring.datasource.hikari.maximum-pool-size=1",
              "idgen.generators.serial.date-pattern=yyyy",
              "idgen.generators.scrambled.date-pattern=yyyy",
              "idgen.generators.scrambled.scramble=true"));
      for (String name : COUNTERS) {
        String prefix = "idgen.generators." + name;
        String type = name.replace("scrambled", "serial");
        properties.addAll(
            List.of(prefix + ".type=" + type, prefix + ".step=10", prefix + ".max-step=10"));
      }
      properties.addAll(List.of(more));
    }

    Fleet start() {
      AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext();
      TestPropertyValues.of(properties).applyTo(context);
      context.register(
          Configurations.getClasses(
              Apps.starter(),
              Monitored.METRICS,
              AutoConfigurations.of(
                  RedisAutoConfiguration.class, DataSourceAutoConfiguration.class)));
      context.refresh();
      instances.add(own(context));
      return this;
    }

    void stop() {
      instances.forEach(ConfigurableApplicationContext::close);
      instances.clear();
    }

    /** Has each instance in turn draw from each counter. */
    Fleet draw(int rounds) {
      for (int i = 0; i < rounds * instances.size(); i++) {
        for (String name : COUNTERS) {
          next(i % instances.size(), name);
        }
      }
      return this;
    }

    /** Has each instance in turn draw for two keys of the serial. */
    Fleet drawKeys(int rounds) {
      for (int i = 0; i < rounds * instances.size(); i++) {
        SerialGenerator serial =
            instances.get(i % instances.size()).getBean("serial", SerialGenerator.class);
        List.of("A", "a").forEach(key -> record("key " + key, () -> serial.next(key)));
      }
      return this;
    }

    String next(int instance, String name) {
      Object generator = instances.get(instance).getBean(name);
      return record(
          name,
          () ->
              generator instanceof IdGenerator ids
                  ? ids.nextIdString()
                  : ((SerialGenerator) generator).next());
    }

    /** Repeats a call that throws, as a client does during a failover. */
    private String record(String name, Callable<String> call) {
      String id =
          patiently().ignoreException(IdUnavailableException.class).until(call, Objects::nonNull);
      drawn.computeIfAbsent(name, key -> new ArrayList<>()).add(id);
      return id;
    }

    Monitored seen() {
      return new Monitored(instances.get(0));
    }

    double losses(String name) {
      return instances.stream()
          .mapToDouble(each -> new Monitored(each).meter("idgen.store.losses", name))
          .sum();
    }

    void assertNoDuplicate() {
      drawn.forEach((name, ids) ->
          assertThat(ids.size() - Set.copyOf(ids).size())
              .as("duplicates among %s of %s", ids.size(), name)
              .isZero());
    }
  }

  private <T extends AutoCloseable> T own(T resource) {
    owned.push(resource);
    return resource;
  }

  private <T> T admin(Function<Jedis, T> command) {
    try (Jedis connection = redis.connect()) {
      return command.apply(connection);
    }
  }

  private static ConditionFactory patiently() {
    return Awaitility.await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .atMost(Duration.ofSeconds(40));
  }

  private static void await(Callable<Boolean> condition) {
    patiently().until(condition);
  }

  private static Duration timed(Runnable task) {
    long start = System.nanoTime();
    task.run();
    return Duration.ofNanos(System.nanoTime() - start);
  }
}
