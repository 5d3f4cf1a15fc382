package io.idgen.store.zookeeper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.IdSetupException;
import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.store.zookeeper.Znodes.Node;
import io.idgen.testing.CounterStoreContract;
import io.idgen.testing.TestZookeeper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZookeeperCounterStoreTest extends CounterStoreContract {

  @RegisterExtension static final TestZookeeper zookeeper = new TestZookeeper();

  private final Znodes znodes = new Znodes(zookeeper.client(), "/idgen");
  private final String path = "/counters/" + counter.encoded();

  @Override
  protected CounterStore store() {
    return new ZookeeperCounterStore(znodes);
  }

  @Test
  void aWriteThatCuratorRepeatsLeavesAGap() {
    store().advance(counter, 0, 10);
    zookeeper.loseNextReply();

    assertThat(store().advance(counter, 0, 10)).isEqualTo(new CounterRange(20, 30));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, Integer.MAX_VALUE, -1})
  void aStaleReadCannotBeWrittenOverAtAnyVersion(int version) {
    store().advance(counter, 0, 10);
    zookeeper.setVersion("/idgen" + path, version);
    Node stale = znodes.read(path);
    assertThat(stale.stat().getVersion()).isEqualTo(version);
    store().advance(counter, 0, 10);

    assertThat(znodes.swap(path, stale, "11")).isFalse();
    assertThat(store().advance(counter, 0, 1)).isEqualTo(new CounterRange(20, 21));
  }

  @Test
  void aCounterThatWasOverwrittenWithTextDoesNotStartAgain() throws Exception {
    store().advance(counter, 0, 10);
    zookeeper.client().setData().forPath("/idgen" + path, "ten".getBytes(UTF_8));

    assertThatThrownBy(() -> store().advance(counter, 0, 1))
        .isInstanceOf(IdSetupException.class)
        .hasMessageContaining("holds 'ten'");
  }
}
