package io.idgen.store.redis;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolState;
import io.idgen.lease.SlotChange;
import io.idgen.testing.LeaseStoreContract;
import io.idgen.testing.TestRedis;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import redis.clients.jedis.Jedis;

/** The lease contract, and what only a store that can forget has to do, for one Redis client. */
abstract class RedisLeaseStoreContract extends LeaseStoreContract {

  private final String key = "idgen:lease:" + pool.encoded();
  private RedisConnectionFactory factory;
  private RedisStores stores;
  private LeaseStore store;
  private Jedis redis;

  abstract RedisConnectionFactory newFactory(RedisStandaloneConfiguration server);

  RedisStandaloneConfiguration server() {
    return new RedisStandaloneConfiguration(TestRedis.HOST, TestRedis.shared().port());
  }

  @Override
  protected LeaseStore store() {
    return store;
  }

  @BeforeEach
  void connect() throws Exception {
    factory = newFactory(server());
    ((InitializingBean) factory).afterPropertiesSet();
    factory.getConnection().close();
    stores = new RedisStores(factory);
    store = stores.leases();
    redis = new Jedis(server().getHostName(), server().getPort());
  }

  @AfterEach
  void disconnect() throws Exception {
    redis.close();
    stores.close();
    ((DisposableBean) factory).destroy();
  }

  @Test
  void aPoolIsOneHashWithoutATtl() {
    write(new SlotChange(7, null, record("a", 10)));

    assertThat(redis.hkeys(key)).containsOnly("since", "replid", "cursor", "7");
    assertThat(redis.ttl(key)).isEqualTo(-1);
  }

  @Test
  void aMissingHashBreaksTheMemory() {
    long since = readAll().since();
    redis.del(key);
    store.nextCursor(pool);

    assertThat(store.compareAndSet(pool, since, List.of(new SlotChange(1, null, record("a", 9)))))
        .isEmpty();
    PoolState after = readAll();
    assertThat(after.since()).isEqualTo(after.now());
  }

  @Test
  void anotherMastersHashBreaksTheMemoryButKeepsItsRecords() {
    write(new SlotChange(1, null, record("a", 10)));
    redis.hset(key, "since", "1000");
    redis.hset(key, "replid", "0123456789abcdef");

    assertThat(store.compareAndSet(pool, 1000, List.of(new SlotChange(2, null, record("a", 9)))))
        .isEmpty();
    PoolState after = readAll();
    assertThat(after.since()).isEqualTo(after.now());
    assertThat(after.records()).containsOnlyKeys(1);
  }

  @Test
  void aClockPastBeliefWritesNothing() {
    long believable = System.currentTimeMillis() - 60_000;

    assertThat(store.read(pool, Set.of(), believable).now()).isGreaterThan(believable);
    assertThat(redis.exists(key)).isFalse();
  }

  @Test
  void sendsItsScriptsAgainWhenRedisHasDroppedThem() {
    long since = readAll().since();
    redis.scriptFlush();

    assertThat(readAll().since()).isEqualTo(since);
  }
}
