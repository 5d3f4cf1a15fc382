package io.idgen.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.testing.Proxy;
import io.idgen.testing.TestRedis;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Servers and clients that are set up in ways that get in a lease's way. */
class ServerSetupsIT extends Scenario {

  @Test
  void sentinelWithReadsFromReplicas() throws Exception {
    Topology redis = new Sentinel(rig);

    assertOnlyReadsReach(
        redis.replica(),
        rig.prepare(redis.properties(), "spring.data.redis.lettuce.read-from=replica-preferred"));
  }

  @Test
  void staticMasterWithReadsFromReplicas() throws Exception {
    TestRedis master = Topology.server(rig);
    TestRedis replica = Topology.replicaOf(master, rig);
    Proxy path = rig.proxy(master);
    Instance app =
        rig.prepare(
            List.of("faults.master-port=" + path.port(), "faults.replica-port=" + replica.port()));
    assertOnlyReadsReach(replica, app);

    int firstLine = app.jvm().log().size();
    path.silence();
    News.STORE_LOST.awaitIn(app.jvm(), firstLine);
    path.restore();

    News.ALL_WELL.awaitIn(app.jvm(), firstLine);
  }

  @Test
  void connectingTakesLongerThanACallWaits() throws Exception {
    Proxy path = rig.proxy(rig.redis());
    Instance app = rig.prepare(Rig.at(path.port()));
    path.slowDownConnecting(Duration.ofMillis(3_500));

    assertThat(app.start()).isGreaterThan(Duration.ofSeconds(3));
  }

  @Test
  void aclWithoutInfo() throws Exception {
    TestRedis redis = rig.redis();
    Admin.run(redis, "ACL SETUSER app on >secret ~* &* +@all -info");
    String user = "spring.data.redis.username=app";
    String password = "spring.data.redis.password=secret";
    Instance app = rig.prepare(Rig.at(redis.port()), user, password);

    app.start();
    Loss.FLUSHALL.strike(redis);

    News.DATA_LOST.awaitIn(app.jvm(), 0);
    app.awaitRightTimestamps();
  }

  private static void assertOnlyReadsReach(TestRedis replica, Instance app) throws Exception {
    app.start();
    app.awaitRightTimestamps();

    assertThat(Admin.run(replica, "INFO commandstats")).contains("cmdstat_get:");
    assertThat(Admin.run(replica, "INFO errorstats")).doesNotContain("READONLY", "NOSCRIPT");
    assertThat(News.in(app.jvm().log())).isEmpty();
  }
}
