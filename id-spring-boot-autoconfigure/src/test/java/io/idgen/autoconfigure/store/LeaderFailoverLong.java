package io.idgen.autoconfigure.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.idgen.IdGenerator;
import io.idgen.IdUnavailableException;
import io.idgen.testing.Apps;
import io.idgen.testing.TestRedis;
import io.idgen.testing.Together;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.curator.test.InstanceSpec;
import org.apache.curator.test.TestingCluster;
import org.apache.curator.test.TestingZooKeeperServer;
import org.junit.jupiter.api.Test;

/** Three servers, an instance on each, and each restarted in turn under load, the leader too. */
class LeaderFailoverLong {

  private final Set<InstanceSpec> drawing = ConcurrentHashMap.newKeySet();
  private volatile boolean restarted;

  @Test
  void aSequenceNeitherRepeatsNorGoesDown() throws Exception {
    List<InstanceSpec> servers = Stream.generate(LeaderFailoverLong::onLoopback).limit(3).toList();
    try (TestingCluster cluster = new TestingCluster(servers)) {
      cluster.start();
      List<List<Long>> drawn =
          Together.run(4, i -> i < 3 ? draw(servers.get(i)) : restartEach(cluster));

      assertThat(drawn).allSatisfy(ids -> assertThat(ids).isSorted());
      assertThat(drawn.stream().flatMap(List::stream)).doesNotHaveDuplicates();
    }
  }

  private static InstanceSpec onLoopback() {
    Map<String, Object> settings = Map.of("clientPortAddress", TestRedis.HOST);
    return new InstanceSpec(null, -1, -1, -1, true, -1, -1, -1, settings, TestRedis.HOST);
  }

  private List<Long> draw(InstanceSpec server) {
    List<Long> ids = new ArrayList<>();
    AtomicInteger afterwards = new AtomicInteger();
    Apps.bare()
        .withPropertyValues(
            "idgen.lease-store=zookeeper",
            "idgen.counter-store=zookeeper",
            "idgen.zookeeper.connect-string=" + TestRedis.HOST + ":" + server.getPort(),
            "idgen.generators.tickets.type=sequence")
        .run(context -> {
          IdGenerator tickets = context.getBean("tickets", IdGenerator.class);
          await()
              .atMost(Duration.ofSeconds(90))
              .pollInterval(Duration.ofMillis(1))
              .ignoreException(IdUnavailableException.class)
              .until(() -> {
                ids.add(tickets.nextId());
                drawing.add(server);
                return restarted && afterwards.incrementAndGet() == 100;
              });
        });
    return ids;
  }

  private List<Long> restartEach(TestingCluster cluster) {
    for (TestingZooKeeperServer server : cluster.getServers()) {
      drawing.clear();
      await().atMost(Duration.ofSeconds(60)).until(() -> drawing.size() == 3);
      try {
        server.restart();
      } catch (Exception e) {
        throw new IllegalStateException(e);
      }
    }
    restarted = true;
    return List.of();
  }
}
