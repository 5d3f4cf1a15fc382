package io.idgen.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.Idgen;
import io.idgen.counter.CounterSettings;
import io.idgen.counter.CounterStore;
import io.idgen.counter.SequenceStore;
import io.idgen.counter.SerialSettings;
import io.idgen.lease.LeaseStore;
import io.idgen.snowflake.SnowflakeLayout;
import io.idgen.store.jdbc.InitializeSchema;
import io.idgen.store.jdbc.JdbcStores;
import io.idgen.store.redis.RedisStores;
import io.idgen.store.zookeeper.ZookeeperStores;
import io.idgen.testing.TestDatabase;
import io.idgen.testing.TestRedis;
import io.idgen.testing.TestZookeeper;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import redis.clients.jedis.Jedis;

/**
 * Everything goes on from what commit 1b63c26 stored. The hashes and rows are copied from a run of
 * that build in Redis database 3, with the leases' times moved to the present. They are literals,
 * so that no change of the code can change them too.
 */
class StoredFormatOneTest {

  private static final String RECORD =
      "1|b7b92981-6781-4442-859d-8d6936d2bcad|%s|%s|41/5/5/12@1288834974657;any;3-1023|host/11911";

  /** What that build can read: six fields, of which the terms have three. */
  private static final String READABLE =
      "1\\|[^|]+\\|\\d{13}\\|\\d{13}\\|41/5/5/12@1288834974657;any;[-,0-9]*\\|.+";

  private static final Map<String, Long> COUNTERS =
      Map.of(
          "default:users", 19_700L,
          "default:tickets", 5_000L,
          "default:billno%40days", 1931498332618757000L);

  @RegisterExtension static final TestZookeeper zookeeper = new TestZookeeper();

  private final long now = System.currentTimeMillis();

  /** Slot 1 has run out, the holders of 0 and 2 still run, and they exclude all others. */
  private final Map<String, String> records =
      Map.of(
          "0", RECORD.formatted(now - 60_000, now + 120_000),
          "1", RECORD.formatted(now - 60_000, now - 1),
          "2", RECORD.formatted(now - 60_000, now + 120_000));

  private final TestRedis server = new TestRedis();
  private final Jedis redis = server.connect();
  private final String replid = redis.info().replaceFirst("(?s).*master_replid:(\\w+).*", "$1");
  private final LettuceConnectionFactory factory =
      new LettuceConnectionFactory(TestRedis.HOST, server.port());
  private final TestDatabase database = TestDatabase.Kind.H2.create();
  private final JdbcTemplate sql = database.jdbc();
  private final JdbcStores jdbcStores =
      new JdbcStores(database.pool()).initializeSchema(InitializeSchema.NEVER);
  private RedisStores redisStores;

  @BeforeEach
  void connect() {
    redis.select(3);
    factory.getStandaloneConfiguration().setDatabase(3);
    factory.afterPropertiesSet();
    redisStores = new RedisStores(factory);
    sql.batchUpdate(
        "CREATE TABLE idgen_lease (pool VARCHAR(400) NOT NULL, slot INT NOT NULL,"
            + " content VARCHAR_CASESENSITIVE(4000) NOT NULL, PRIMARY KEY (pool, slot))",
        "CREATE TABLE idgen_counter (name VARCHAR(400) PRIMARY KEY, last_issued BIGINT NOT NULL)");
    COUNTERS.forEach(
        (name, value) -> sql.update("INSERT INTO idgen_counter VALUES (?, ?)", name, value));
  }

  @AfterEach
  void disconnect() {
    jdbcStores.close();
    redisStores.close();
    factory.destroy();
    redis.close();
    server.close();
  }

  @Test
  void leasesInRedis() {
    String key = "idgen:lease:default:default";
    redis.hset(key, Map.of("since", "" + (now - 72_000), "replid", replid, "cursor", "264501608"));
    redis.hset(key, records);

    assertTakesTheFreeSlot(redisStores.leases(), () -> redis.hget(key, "1"));
  }

  @Test
  void leasesInADatabase() {
    String insert = "INSERT INTO idgen_lease VALUES ('default:default', ?, ?)";
    sql.update(insert, -1, "3");
    records.forEach((slot, record) -> sql.update(insert, Integer.valueOf(slot), record));

    assertTakesTheFreeSlot(
        jdbcStores.leases(),
        () -> sql.queryForObject("SELECT content FROM idgen_lease WHERE slot = 1", String.class));
  }

  @Test
  void leasesInZookeeper() {
    String pool = "/idgen/leases/default:default/";
    records.forEach((slot, record) -> create(pool + slot, record));

    assertTakesTheFreeSlot(new ZookeeperStores(zookeeper.client()).leases(), () -> read(pool + 1));
  }

  @Test
  void countersInADatabaseBehindRedis() {
    putSequence("default:tickets", "929", "5000");
    putSequence("default:billno%40days", "1931498332618752921", "1931498332618757000");

    assertCountersGoOn(jdbcStores.counters(), redisStores.sequences(), 930, "B20270102000922");
  }

  @Test
  void countersInZookeeperAlone() {
    COUNTERS.forEach((name, value) -> create("/idgen/counters/" + name, value.toString()));

    assertCountersGoOn(
        new ZookeeperStores(zookeeper.client()).counters(), null, 5_001, "B20270102005001");
  }

  @Test
  void countersInRedisAlone() {
    COUNTERS.forEach((name, value) -> redis.hset("idgen:counter:" + name, "value", "" + value));

    assertCountersGoOn(redisStores.counters(), null, 5_001, "B20270102005001");
  }

  private void assertTakesTheFreeSlot(LeaseStore store, Supplier<String> stored) {
    try (Idgen idgen = Idgen.builder().leaseStore(store).build()) {
      long id = idgen.newSnowflake().nextId();

      assertThat(SnowflakeLayout.CLASSIC.slotOf(id)).isOne();
      assertThat(SnowflakeLayout.CLASSIC.decode(id).time()).isAfter(Instant.ofEpochMilli(now - 1));
      assertThat(stored.get()).isNotEqualTo(records.get("1")).matches(READABLE);
    }
  }

  private static void assertCountersGoOn(
      CounterStore durable, SequenceStore sequences, long ticket, String bill) {
    SerialSettings bills = new SerialSettings();
    bills.setPrefix("B");
    bills.setZone("UTC");
    InstantSource thatDay = InstantSource.fixed(Instant.parse("2027-01-02T20:00:00Z"));
    try (Idgen idgen =
        Idgen.builder().counterStore(durable).sequenceStore(sequences).clock(thatDay).build()) {
      assertThat(idgen.newSegment("users", new CounterSettings()).nextId()).isEqualTo(19_701);
      assertThat(idgen.newSequence("tickets", new CounterSettings()).nextId()).isEqualTo(ticket);
      assertThat(idgen.newSerial("bill-no", bills).next()).isEqualTo(bill);
    }
  }

  private void putSequence(String name, String value, String end) {
    redis.hset(
        "idgen:sequence:" + name,
        Map.of(
            "generation",
            "c0308f30aac8b1a6db0ce3efbd9d68aeb63bfec3",
            "replid",
            replid,
            "value",
            value,
            "end",
            end,
            "fetch-until",
            "0",
            "fetcher",
            "0146a7e3-623a-4c55-b23c-37051222e651"));
  }

  private static void create(String path, String text) {
    try {
      zookeeper.client().create().creatingParentsIfNeeded().forPath(path, text.getBytes(UTF_8));
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  private static String read(String path) {
    try {
      return new String(zookeeper.client().getData().forPath(path), UTF_8);
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }
}
