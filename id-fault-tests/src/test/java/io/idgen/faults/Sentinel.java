package io.idgen.faults;

import io.idgen.testing.Proxy;
import io.idgen.testing.TestRedis;
import java.io.IOException;
import java.util.List;

/**
 * A master, a replica and a Sentinel. Applications may know the Sentinel by two addresses. The
 * first falls silent with the master, as does a Sentinel on the master's machine.
 */
final class Sentinel implements Topology {

  private final TestRedis master;
  private final TestRedis replica;
  private final TestRedis sentinel;
  private final Proxy firstAddress;

  Sentinel(Rig rig) throws IOException {
    master = Topology.server(rig);
    replica = Topology.replicaOf(master, rig);
    sentinel = rig.redis("--sentinel");
    firstAddress = rig.proxy(sentinel);
    Admin.run(sentinel, "SENTINEL MONITOR main " + TestRedis.HOST + " " + master.port() + " 1");
    Admin.awaitReply(sentinel, "SENTINEL REPLICAS main", "master-link-status, ok");
  }

  @Override
  public TestRedis master() {
    return master;
  }

  @Override
  public TestRedis replica() {
    return replica;
  }

  @Override
  public List<TestRedis> servers() {
    return List.of(master, replica);
  }

  @Override
  public List<String> properties() {
    return knowing(Admin.address(sentinel.port()));
  }

  @Override
  public List<String> propertiesWithADoomedNode() {
    return knowing(Admin.address(firstAddress.port()) + "," + Admin.address(sentinel.port()));
  }

  @Override
  public void failOver() throws Exception {
    // A replica that has been cut off for ten times as long as this is not promoted.
    Admin.run(sentinel, "SENTINEL SET main down-after-milliseconds 2500");
    firstAddress.silence();
    Signal.STOP.send(master.pid());
    awaitPromotion();
  }

  /**
   * Promotes the replica while the master goes on. After a planned switch that lasts some ten
   * seconds; here the Sentinel is not allowed to end it, as if it could not reach the master.
   */
  void switchOver() {
    Admin.run(master, "ACL SETUSER default -slaveof -replicaof");
    Admin.run(sentinel, "SENTINEL FAILOVER main");
    awaitPromotion();
  }

  TestRedis sentinel() {
    return sentinel;
  }

  /** Adds a user who may only ask for the master and the Sentinels, and returns its properties. */
  static List<String> strictUser(TestRedis sentinel) {
    Admin.run(
        sentinel,
        "ACL SETUSER app on >secret -@all +auth +hello +ping +client"
            + " +sentinel|get-master-addr-by-name +sentinel|sentinels");
    return List.of(
        "spring.data.redis.sentinel.username=app", "spring.data.redis.sentinel.password=secret");
  }

  static List<String> knowing(String sentinels) {
    return List.of(
        "spring.data.redis.sentinel.master=main", "spring.data.redis.sentinel.nodes=" + sentinels);
  }

  private void awaitPromotion() {
    Admin.awaitReply(sentinel, "SENTINEL GET-MASTER-ADDR-BY-NAME main", " " + replica.port());
  }
}
