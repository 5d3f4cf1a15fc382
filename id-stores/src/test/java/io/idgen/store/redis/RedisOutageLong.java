package io.idgen.store.redis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.idgen.store.redis.RedisClients.Kind;
import io.idgen.store.redis.RedisScripts.Script;
import io.idgen.testing.Proxy;
import io.idgen.testing.TestRedis;
import io.idgen.testing.Together;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.args.ClientPauseMode;

/** What a Redis that is silent or read-only costs its callers, and what they cost it. */
class RedisOutageLong {

  private static final Script SCRIPT = RedisScripts.load("probe");

  @RegisterExtension final RedisClients clients = new RedisClients();

  private final TestRedis server = clients.own(new TestRedis());

  /** Sixteen calls in turn would take 32 s, and a deadline for each step would take 4 s. */
  @ParameterizedTest
  @EnumSource(names = {"LETTUCE", "JEDIS"})
  void callsToASilentServerEndTogetherAtOneDeadline(Kind kind) throws Exception {
    Proxy path = clients.own(new Proxy(server.port()));
    RedisScripts scripts = scripts(kind, path.port());
    await().ignoreExceptions().until(() -> run(scripts).equals("ok"));
    path.silence();

    for (String connection : List.of("established", "being made")) {
      assertThat(Together.run(16, i -> timeToFail(scripts)))
          .as("on a connection that is %s", connection)
          .allMatch(taken -> taken.toMillis() < 3_500);
    }
  }

  @Test
  void connectingCountsTowardsTheDeadline() throws Exception {
    Proxy path = clients.own(new Proxy(server.port()));
    RedisScripts scripts = scripts(Kind.LETTUCE, path.port());
    path.slowDownConnecting(Duration.ofSeconds(2));
    clients.own(server.connect()).clientPause(20_000, ClientPauseMode.WRITE);

    assertThat(timeToFail(scripts)).isLessThan(Duration.ofMillis(3_500));
  }

  @Test
  void aReadOnlyServerGetsTwoConnectionsASecond() {
    Jedis admin = clients.own(server.connect());
    RedisScripts scripts = scripts(Kind.LETTUCE, server.port());
    await().ignoreExceptions().until(() -> run(scripts).equals("ok"));
    admin.replicaof(TestRedis.HOST, clients.own(new TestRedis()).port());
    long before = connections(admin);

    long end = System.nanoTime() + Duration.ofSeconds(7).toNanos();
    Together.run(
        4,
        i -> {
          while (System.nanoTime() < end) {
            timeToFail(scripts);
            LockSupport.parkNanos(2_000_000);
          }
          return i;
        });

    long made = connections(admin) - before;
    System.out.println("Connections in 7 s of READONLY: " + made);
    assertThat(made).isBetween(1L, 16L);
    admin.replicaofNoOne();
    await().ignoreExceptions().until(() -> run(scripts).equals("ok"));
  }

  private RedisScripts scripts(Kind kind, int port) {
    return clients.own(new RedisScripts(clients.factory(kind, port, 0), true));
  }

  private static String run(RedisScripts scripts) {
    return scripts.run(SCRIPT, "key", List.of());
  }

  private static Duration timeToFail(RedisScripts scripts) {
    long start = System.nanoTime();
    assertThatThrownBy(() -> run(scripts)).isInstanceOf(RuntimeException.class);
    return Duration.ofNanos(System.nanoTime() - start);
  }

  private static long connections(Jedis admin) {
    return Long.parseLong(
        admin.info("stats").replaceFirst("(?s).*total_connections_received:(\\d+).*", "$1"));
  }
}
