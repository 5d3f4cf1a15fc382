package io.idgen.faults;

import io.idgen.testing.TestRedis;
import java.util.List;

/** A master with one replica that takes over when the master falls silent. */
interface Topology {

  /** Servers that replicate at once, on Redis 7 as on 6. */
  static TestRedis server(Rig rig, String... options) {
    TestRedis server = rig.redis(options);
    Admin.run(server, "CONFIG SET repl-diskless-sync no");
    return server;
  }

  static TestRedis replicaOf(TestRedis master, Rig rig) {
    TestRedis replica = server(rig);
    Admin.run(replica, "REPLICAOF " + TestRedis.HOST + " " + master.port());
    Admin.awaitReply(replica, "INFO replication", "master_link_status:up");
    return replica;
  }

  TestRedis master();

  TestRedis replica();

  /** Returns the servers that hold data. */
  List<TestRedis> servers();

  /** Returns the properties that point an application at it. */
  List<String> properties();

  /** The same, with a node among those to ask that will fall silent in a failover. */
  default List<String> propertiesWithADoomedNode() {
    return properties();
  }

  /** Silences the master's machine for good, and returns once the replica has taken over. */
  void failOver() throws Exception;

  /** From now on, the master acknowledges writes that its replica never gets. */
  default void breakReplication() {
    Admin.run(master(), "WAIT 1 5000");
    Admin.run(replica(), "CONFIG SET masterauth wrong");
    Admin.run(replica(), "CLIENT KILL TYPE master");
    Admin.awaitReply(replica(), "INFO replication", "master_link_status:down");
  }

  enum Kind {
    SENTINEL,
    CLUSTER;

    Topology start(Rig rig) throws Exception {
      return this == SENTINEL ? new Sentinel(rig) : new Cluster(rig);
    }
  }
}
