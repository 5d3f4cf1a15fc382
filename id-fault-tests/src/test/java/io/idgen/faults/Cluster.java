package io.idgen.faults;

import static java.util.stream.Collectors.joining;

import io.idgen.testing.TestRedis;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Three masters, and a replica of the one that holds the pool. */
final class Cluster implements Topology {

  private static final int MASTERS = 3;
  private static final int HASH_SLOTS = 16_384;

  private final List<TestRedis> nodes;
  private final TestRedis master;
  private final TestRedis replica;

  Cluster(Rig rig) {
    nodes =
        Stream.generate(() ->
                Topology.server(
                    rig, "--cluster-enabled", "yes", "--cluster-replica-validity-factor", "0"))
            .limit(MASTERS + 1)
            .toList();
    replica = nodes.get(MASTERS);
    master =
        nodes.get(ownerOf(Integer.parseInt(Admin.run(replica, "CLUSTER KEYSLOT " + Pool.KEY))));
    for (int i = 0; i < MASTERS; i++) {
      Admin.run(nodes.get(i), "CLUSTER ADDSLOTS " + slotsOf(i));
      Admin.run(nodes.get(i), "CLUSTER SET-CONFIG-EPOCH " + (i + 1));
    }
    for (int i = 0; i < nodes.size(); i++) {
      for (TestRedis other : nodes.subList(0, i)) {
        Admin.run(nodes.get(i), "CLUSTER MEET " + TestRedis.HOST + " " + other.port());
      }
    }
    nodes.forEach(node -> Admin.awaitReply(node, "CLUSTER INFO", "cluster_state:ok"));
    String masterId = Admin.run(master, "CLUSTER MYID");
    Admin.run(replica, "CLUSTER REPLICATE " + masterId);
    Admin.awaitReply(replica, "INFO replication", "master_link_status:up");
    nodes.forEach(node -> Admin.awaitReply(node, "CLUSTER NODES", "slave " + masterId));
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
    return nodes;
  }

  @Override
  public List<String> properties() {
    return List.of(
        "spring.data.redis.cluster.nodes="
            + nodes.stream().map(node -> Admin.address(node.port())).collect(joining(",")));
  }

  @Override
  public void failOver() throws Exception {
    nodes.forEach(node -> Admin.run(node, "CONFIG SET cluster-node-timeout 2000"));
    Signal.STOP.send(master.pid());
    Admin.awaitReply(replica, "INFO replication", "role:master");
    Admin.awaitReply(replica, "CLUSTER INFO", "cluster_state:ok");
  }

  private static int ownerOf(int slot) {
    return slot * MASTERS / HASH_SLOTS;
  }

  private static String slotsOf(int node) {
    return IntStream.range(0, HASH_SLOTS)
        .filter(slot -> ownerOf(slot) == node)
        .mapToObj(Integer::toString)
        .collect(joining(" "));
  }
}
