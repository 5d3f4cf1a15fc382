package io.idgen.store.redis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.IdSetupException;
import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolState;
import io.idgen.lease.SlotChange;
import io.idgen.store.redis.RedisClients.Kind;
import io.idgen.testing.LeaseStoreContract;
import io.idgen.testing.ScriptRewriter;
import io.idgen.testing.TestRedis;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.core.StringRedisTemplate;
import redis.clients.jedis.Jedis;

/** The lease contract in database 3, and how that database meets the others. */
class OnePoolForAServerTest extends LeaseStoreContract {

  @RegisterExtension final RedisClients clients = new RedisClients();

  private final int port = TestRedis.shared().port();
  private final String key = "idgen:lease:" + pool.encoded();
  private final SlotChange claim = new SlotChange(1, null, record("a", 10));
  private LeaseStore store;

  @BeforeEach
  void connect() {
    store = clients.leases(Kind.LETTUCE, port, 3);
  }

  @Override
  protected LeaseStore store() {
    return store;
  }

  @ParameterizedTest
  @EnumSource
  void aSlotTakenInOneDatabaseIsTakenInAll(Kind kind) {
    RedisConnectionFactory inFive = clients.factory(kind, port, 5);

    assertThat(claimIn(clients.own(new RedisStores(inFive)).leases())).containsOnly(1);

    assertThat(claimIn(store)).isEmpty();
    assertThat(claimIn(clients.leases(kind, port, 0))).isEmpty();
    for (int database : new int[] {0, 5}) {
      assertThat(database(database).hkeys(key)).containsOnly("since", "replid", "cursor", "1");
    }
    new StringRedisTemplate(inFive).opsForValue().set(key + ":own", "x");
    assertThat(database(5).get(key + ":own")).as("the application's own key").isEqualTo("x");
  }

  @Test
  void readsTheRecordThatReachesFurtherAndTheLaterSince() {
    readAll();
    database(0).hset(key, Map.of("since", "999", "1", encoded("a", 9), "2", encoded("a", 100)));
    database(3).hset(key, Map.of("since", "1000", "1", encoded("b", 10), "2", encoded("b", 20)));

    for (Set<Integer> slots : List.of(Set.<Integer>of(), Set.of(1, 2, 3))) {
      PoolState state = store.read(pool, slots, Long.MAX_VALUE);
      assertThat(state.since()).isEqualTo(1000);
      assertThat(state.records()).isEqualTo(Map.of(1, record("b", 10), 2, record("a", 100)));
    }
    assertThat(write(new SlotChange(1, record("a", 9), record("c", 30)))).isEmpty();
    assertThat(write(new SlotChange(1, record("b", 10), record("c", 30)))).containsOnly(1);
    assertThat(database(0).hget(key, "1")).isEqualTo(encoded("c", 30));
    assertThat(database(3).hget(key, "1")).isEqualTo(encoded("c", 30));
  }

  @Test
  void aLossInEitherDatabaseBreaksTheMemory() {
    for (int lost : new int[] {0, 3}) {
      readAll();
      database(0).hset(key, "since", "1000");
      database(3).hset(key, "since", "1000");
      database(lost).del(key);

      assertThat(store.compareAndSet(pool, 1000, List.of(claim))).isEmpty();
      PoolState after = readAll();
      assertThat(after.since()).isEqualTo(after.now());
    }
  }

  @Test
  void aConfiguredDatabaseIsTheOnlyOne() {
    RedisConnectionFactory inThree = clients.factory(Kind.LETTUCE, port, 3);

    claimIn(clients.own(new RedisStores(inThree, true, 7)).leases());
    assertThat(database(7).hexists(key, "1")).isTrue();
    assertThat(database(3).exists(key)).isFalse();
    claimIn(clients.own(new RedisStores(inThree, true, 3)).leases());
    assertThat(database(3).hexists(key, "1")).isTrue();
    assertThat(database(0).exists(key)).isFalse();
  }

  @Test
  void aDatabaseThatDoesNotExistIsRefused() {
    RedisConnectionFactory factory = clients.factory(Kind.LETTUCE, port, 0);

    assertThatThrownBy(() -> new RedisStores(factory, true, -1))
        .hasMessageContaining("idgen.redis.database is -1");
    assertThatThrownBy(() -> claimIn(clients.own(new RedisStores(factory, true, 99)).leases()))
        .isInstanceOf(IdSetupException.class)
        .hasMessageContainingAll("database 99", "out of range", "idgen.redis.database");
  }

  @Test
  void whereSelectIsRefusedOnlyDatabaseZeroNeedsNoSetting() throws IOException {
    int strict = clients.behind(ScriptRewriter.refusing("SELECT"));
    RedisConnectionFactory inThree = clients.factory(Kind.LETTUCE, strict, 3);

    assertThat(claimIn(clients.leases(Kind.LETTUCE, strict, 0))).containsOnly(1);
    assertThatThrownBy(() -> claimIn(clients.own(new RedisStores(inThree)).leases()))
        .isInstanceOf(IdSetupException.class)
        .hasMessageContaining("idgen.redis.database=3");
    assertThat(claimIn(clients.own(new RedisStores(inThree, true, 3)).leases())).containsOnly(1);
  }

  @ParameterizedTest
  @EnumSource
  void theDocumentedRightsAreEnoughInDatabaseZero(Kind kind) {
    TestRedis server = clients.own(new TestRedis());
    Jedis admin = clients.own(server.connect());
    String rights =
        "-@all +ping +hello +client +eval +evalsha +info +time +hget +hmget +hgetall +hset +hincrby +hdel +hkeys";
    admin.aclSetUser("default", rights.split(" "));

    assertThat(claimIn(clients.leases(kind, server.port(), 0))).containsOnly(1);
    assertThat(admin.hkeys(key)).containsOnly("since", "replid", "cursor", "1");
  }

  private Set<Integer> claimIn(LeaseStore other) {
    long since = other.read(pool, Set.of(), Long.MAX_VALUE).since();
    return other.compareAndSet(pool, since, List.of(claim));
  }

  private static String encoded(String owner, long until) {
    return record(owner, until).encode();
  }

  private Jedis database(int number) {
    Jedis redis = clients.own(TestRedis.shared().connect());
    redis.select(number);
    return redis;
  }
}
