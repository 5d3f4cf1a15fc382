package io.idgen.store.redis;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolState;
import io.idgen.lease.SlotChange;
import io.idgen.lease.SlotRecord;
import io.idgen.store.redis.RedisClients.Kind;
import io.idgen.support.StoreKey;
import io.idgen.testing.ScriptRewriter;
import io.idgen.testing.TestRedis;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A Redis vouches for its memory only if a script can read its clock and a real replid. */
class VouchingTest {

  private static final StoreKey POOL = new StoreKey("shop", "default");
  private static final SlotRecord RECORD = new SlotRecord("a", 1, 2, "terms", "host");
  private static final List<SlotChange> CLAIM = List.of(new SlotChange(1, null, RECORD));

  @RegisterExtension final RedisClients clients = new RedisClients();

  @ParameterizedTest
  @CsvSource({
    "role:master master_replid:01ab, true",
    "role:master, false",
    "role:master master_replid:0000, false",
    "role:active-replica master_replid:01ab, false"
  })
  void itDependsOnWhatInfoSays(String info, boolean vouched) throws IOException {
    var says =
        new ScriptRewriter(s -> s.replace("redis.pcall('INFO', 'replication')", "'" + info + "'"));

    assertLeases(clients.leases(Kind.LETTUCE, clients.behind(says), 0), vouched);
  }

  @ParameterizedTest
  @EnumSource(names = {"LETTUCE", "JEDIS"})
  void withoutTimeInScriptsThePlainCommandTellsTheTime(Kind kind) throws IOException {
    for (ScriptRewriter service :
        List.of(ScriptRewriter.TIME_FAILS_IN_SCRIPTS, ScriptRewriter.refusing("TIME"))) {
      assertLeases(clients.leases(kind, clients.behind(service), 2), false);
    }
  }

  @Test
  void detectFailoverTurnsItOff() {
    var factory = clients.factory(Kind.LETTUCE, clients.own(new TestRedis()).port(), 0);

    assertLeases(clients.own(new RedisStores(factory, false, null)).leases(), false);
  }

  @Test
  void aReadingThatWasVouchedForIsNotWrittenWithoutInfo() {
    TestRedis server = clients.own(new TestRedis());
    LeaseStore store = clients.leases(Kind.LETTUCE, server.port(), 0);
    PoolState state = read(store);

    clients.own(server.connect()).aclSetUser("default", "-info");

    assertThat(state.vouched()).isTrue();
    assertThat(store.compareAndSet(POOL, state.since(), CLAIM)).isEmpty();
    assertThat(read(store).vouched()).isFalse();
    assertThat(store.compareAndSet(POOL, state.since(), CLAIM)).containsOnly(1);
  }

  private static void assertLeases(LeaseStore store, boolean vouched) {
    long before = System.currentTimeMillis();
    assertThat(store.read(POOL, Set.of(), before - 60_000).now()).isGreaterThanOrEqualTo(before);
    long afterTheUnbelievedReading = System.currentTimeMillis();
    PoolState first = read(store);

    assertThat(first.vouched()).isEqualTo(vouched);
    assertThat(first.now()).isBetween(afterTheUnbelievedReading, System.currentTimeMillis());
    assertThat(first.since()).isBetween(afterTheUnbelievedReading, first.now());
    assertThat(store.compareAndSet(POOL, first.since(), CLAIM)).containsOnly(1);
    assertThat(read(store).since()).isEqualTo(first.since());
    assertThat(read(store).records()).containsEntry(1, RECORD);
  }

  private static PoolState read(LeaseStore store) {
    return store.read(POOL, Set.of(), Long.MAX_VALUE);
  }
}
