package io.idgen.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.faults.app.Call;
import io.idgen.testing.Ports;
import io.idgen.testing.TestRedis;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.h2.tools.Server;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * A sequence and a serial, counted by a Redis that forgets, in front of a database that does not.
 */
class CountersIT extends Scenario {

  private static final List<String> COUNTERS = List.of("sequence", "serial");

  /** Far more than a scenario draws, so that an old copy of Redis still holds a range to repeat. */
  private static final String STEP = "step=100000";

  static {
    System.setProperty("h2.bindAddress", TestRedis.HOST);
  }

  private String database;

  @BeforeEach
  void startDatabase() throws SQLException {
    sequenceBits = 0;
    int port = Ports.free();
    rig.own(Server.createTcpServer("-tcpPort", "" + port, "-ifNotExists").start()::stop);
    database = "jdbc:h2:tcp://%s/mem:ids%d;DB_CLOSE_DELAY=-1".formatted(Admin.address(port), port);
  }

  @Test
  @Tag("quick")
  void countersWithEveryInstanceNew() throws Exception {
    TestRedis redis = rig.redis();
    Instance app = prepare(Rig.at(redis.port()));
    app.start();
    for (Loss loss : List.of(Loss.FLUSHALL, Loss.OLDER_SNAPSHOT)) {
      loss.prepare(redis);
      draw(app);
      app.kill();
      loss.strike(redis);
      app = prepare(Rig.at(redis.port()));
      app.start();
    }
    draw(app);
  }

  @Test
  void countersAfterASentinelFailover() throws Exception {
    Topology redis = new Sentinel(rig);
    Instance before = prepare(redis.properties());
    Instance after = prepare(redis.properties());
    before.start();
    redis.breakReplication();
    draw(before);
    before.kill();

    long acknowledged = count(redis.master());
    redis.failOver();
    long remembered = count(redis.replica());
    assertThat(remembered).as("the count that survived").isPositive().isLessThan(acknowledged);
    rig.report("acknowledged numbers lost", acknowledged - remembered);
    after.start();
    draw(after);
  }

  @Test
  void countersUnderRunningInstances() throws Exception {
    loseUnderTwoInstances(Client.LETTUCE);
  }

  @Test
  @Tag("long")
  void countersUnderJedis() throws Exception {
    loseUnderTwoInstances(Client.JEDIS);
  }

  @Override
  void judge(String load, Audit audit, List<Call> calls) {
    super.judge(load, audit, calls);
    assertThat(Audit.outOfOrder(calls)).as("%s: calls out of order", load).isZero();
  }

  private void loseUnderTwoInstances(Client client) throws Exception {
    callsMayFail = true; // While Redis is down, any number would be a guess at the order.
    TestRedis redis = rig.redis();
    List<String> properties = new ArrayList<>(Rig.at(redis.port()));
    properties.add(client.property());
    List<Instance> apps = List.of(prepare(properties), prepare(properties));
    for (Instance app : apps) {
      app.start();
    }
    for (Loss loss : List.of(Loss.FLUSHALL, Loss.RESTART_EMPTY, Loss.OLDER_SNAPSHOT)) {
      loss.prepare(redis);
      draw(apps.getFirst());
      loss.strike(redis);
      apps.forEach(Instance::awaitIds);
    }
    draw(apps.getFirst());
  }

  private Instance prepare(List<String> redis) throws IOException {
    return rig.prepare(
        COUNTERS,
        Map.of(),
        redis,
        "spring.datasource.url=" + database,
        "idgen.jdbc.initialize-schema=always",
        "idgen.snowflake.excluded-slots=",
        "idgen.generators.sequence.type=sequence",
        "idgen.generators.sequence." + STEP,
        "idgen.generators.serial.type=serial",
        "idgen.generators.serial.width=9",
        "idgen.generators.serial." + STEP);
  }

  private static void draw(Instance app) throws InterruptedException {
    Waits.seconds(2);
    app.awaitIds();
  }

  private static long count(TestRedis master) {
    return Long.parseLong(Admin.run(master, "HGET idgen:sequence:default:sequence value"));
  }
}
