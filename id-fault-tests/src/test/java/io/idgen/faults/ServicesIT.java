package io.idgen.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.testing.Proxy;
import io.idgen.testing.ScriptRewriter;
import io.idgen.testing.TestRedis;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Stand-ins for managed services, which allow less than a plain Redis. No setting names them. */
@Tag("long")
class ServicesIT extends Scenario {

  /** What a service lacks. */
  enum Service {
    NO_INFO,
    NO_TIME_IN_SCRIPTS,
    KVROCKS,
    STRICT_SENTINEL
  }

  /** Nobody tells the holder, and nothing tells the newcomer that Redis has gone back in time. */
  @ParameterizedTest
  @EnumSource
  void olderSnapshotOnAService(Service service) throws Exception {
    TestRedis redis = service == Service.KVROCKS ? rig.own(TestRedis.kvrocks()) : rig.redis();
    Proxy path = rig.proxy(redis);
    Instance holder = rig.prepare(reach(service, path.port()));
    Instance newcomer = rig.prepare(reach(service, redis.port()));
    denyInfo(service, redis);
    holder.start();
    redis.snapshot();
    Waits.seconds(PAST_THE_LEASE_SECONDS);
    holder.awaitRightTimestamps();
    assertThat(News.in(holder.jvm().log())).isEmpty();

    path.silence();
    long granted = Pool.grantedUntil(redis);
    redis.restartFromSnapshot();
    denyInfo(service, redis);
    assertThat(Pool.grantedUntil(redis))
        .as("the grant that survived")
        .isPositive()
        .isLessThan(granted);

    assertTakesOverAbove(granted, newcomer);
  }

  /**
   * A holder that stayed on the old master would be granted what the new one gives away. With the
   * second right, the Sentinel refuses only subscriptions.
   */
  @ParameterizedTest
  @ValueSource(strings = {"+ping", "+sentinel"})
  void strictSentinelSwitchLeavesTwoMasters(String furtherRight) throws Exception {
    Sentinel redis = new Sentinel(rig);
    List<String> properties = join(redis.properties(), Sentinel.strictUser(redis.sentinel()));
    Admin.run(redis.sentinel(), "ACL SETUSER app " + furtherRight);
    Instance holder = rig.prepare(properties);
    Instance newcomer = rig.prepare(properties);
    holder.start();
    holder.awaitRightTimestamps();

    redis.switchOver();
    newcomer.jvm().sendByte();
    Waits.seconds(PAST_THE_LEASE_SECONDS + 3);

    assertThat(Admin.run(redis.master(), "INFO replication")).contains("role:master");
    assertThat(newcomer.jvm().linesWith("is full")).isNotEmpty();
    holder.awaitRightTimestamps();
  }

  /** Returns the properties that lead to the server at this port, as the service would. */
  private List<String> reach(Service service, int port) throws IOException {
    return switch (service) {
      case NO_INFO, KVROCKS -> Rig.at(port);
      case NO_TIME_IN_SCRIPTS ->
          Rig.at(rig.own(new Proxy(port, ScriptRewriter.refusing("TIME"))).port());
      case STRICT_SENTINEL -> {
        TestRedis sentinel = rig.redis("--sentinel");
        Admin.run(sentinel, "SENTINEL MONITOR main " + TestRedis.HOST + " " + port + " 1");
        yield join(Sentinel.knowing(Admin.address(sentinel.port())), Sentinel.strictUser(sentinel));
      }
    };
  }

  private static void denyInfo(Service service, TestRedis redis) {
    if (service == Service.NO_INFO) {
      Admin.run(redis, "ACL SETUSER default -info");
    }
  }

  private static List<String> join(List<String> some, List<String> more) {
    return Stream.concat(some.stream(), more.stream()).toList();
  }
}
