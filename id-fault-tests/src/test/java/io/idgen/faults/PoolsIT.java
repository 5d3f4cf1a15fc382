package io.idgen.faults;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.testing.Proxy;
import io.idgen.testing.TestRedis;
import java.net.InetAddress;
import java.net.Socket;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** One pool that could be taken for two, and two that could be taken for one. */
@Tag("long")
class PoolsIT extends Scenario {

  @Test
  void twoServicesInTwoDatabases() throws Exception {
    TestRedis redis = rig.redis();
    Instance orders = rig.prepare(Rig.at(redis.port()), "spring.data.redis.database=1");
    Instance billing = rig.prepare(Rig.at(redis.port()), "spring.data.redis.database=0");
    orders.start();

    billing.jvm().sendByte();
    Waits.seconds(PAST_THE_LEASE_SECONDS + 3);

    assertThat(billing.jvm().linesWith("is full")).isNotEmpty();
    orders.awaitRightTimestamps();
  }

  /**
   * The first server has kept the holder's record, and knows nothing of what the second has granted
   * to another instance. Only its older {@code since} tells the holder.
   */
  @Test
  void proxyMovesThePoolAndBack() throws Exception {
    TestRedis first = rig.redis();
    TestRedis second = rig.redis();
    Proxy holdersPath = rig.proxy(first);
    Proxy othersPath = rig.proxy(second);
    Instance holder = rig.prepare(Rig.at(holdersPath.port()));
    Instance other = rig.prepare(Rig.at(othersPath.port()));
    holder.start();
    holder.awaitRightTimestamps();

    holdersPath.silence();
    other.start();
    move(holdersPath, second);
    News.DATA_LOST.awaitIn(holder.jvm(), 0);
    other.awaitRightTimestamps();
    othersPath.silence();
    long granted = Pool.grantedUntil(second);
    move(holdersPath, first);

    Waits.until("the holder's return", () -> Pool.grantedUntil(first) > granted);
    holder.awaitRightTimestamps();
  }

  /** An instance that never saw the second server has nothing to compare, hence the setting. */
  @Test
  void proxyMovesThePoolBackUnderANewcomer() throws Exception {
    String setting = "idgen.redis.detect-failover=false";
    TestRedis first = rig.redis();
    TestRedis second = rig.redis();
    Proxy path = rig.proxy(first);
    Instance holder = rig.prepare(Rig.at(path.port()), setting);
    Instance newcomer = rig.prepare(Rig.at(first.port()), setting);
    holder.start();
    move(path, second);
    Waits.seconds(PAST_THE_LEASE_SECONDS);
    holder.awaitRightTimestamps();

    path.silence();

    assertTakesOverAbove(Pool.grantedUntil(second), newcomer);
  }

  /**
   * {@code redis-cli --rdb} sends {@code SYNC}, for which a master without replicas takes a new
   * replid.
   */
  @Test
  void backupIsNoLoss() throws Exception {
    TestRedis redis = Topology.server(rig);
    Instance app = rig.prepare(Rig.at(redis.port()));
    app.start();
    String since = "HGET " + Pool.KEY + " since";
    String before = Admin.run(redis, since);

    try (Socket backup = new Socket(InetAddress.getLoopbackAddress(), redis.port())) {
      backup.getOutputStream().write("SYNC\r\n".getBytes(US_ASCII));
      assertThat(backup.getInputStream().read()).isPositive();
    }
    Waits.until("a new since", () -> !Admin.run(redis, since).equals(before));
    Waits.seconds(3);

    app.awaitRightTimestamps();
    assertThat(News.in(app.jvm().log())).doesNotContain(News.DATA_LOST);
  }

  private static void move(Proxy path, TestRedis server) {
    path.moveTo(server.port());
    path.restore();
    path.resetConnections();
  }
}
