package io.idgen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.counter.CounterSettings;
import io.idgen.counter.CounterStore;
import io.idgen.counter.MemoryCounterStore;
import io.idgen.counter.SerialSettings;
import io.idgen.lease.MemoryLeaseStore;
import io.idgen.snowflake.SnowflakeGenerator;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class IdgenTest {

  @Test
  void makesEachKindOfGeneratorAndLeavesTheReserveUsableAfterClosing() {
    SerialSettings serial = new SerialSettings();
    serial.setPrefix("ORD");
    serial.setZone("UTC");
    SnowflakeGenerator snowflake;
    long first;
    try (Idgen idgen =
        Idgen.builder()
            .leaseStore(new MemoryLeaseStore())
            .counterStore(new MemoryCounterStore())
            .clock(() -> Instant.parse("2027-01-02T10:00:00Z"))
            .build()) {
      snowflake = idgen.newSnowflake();
      first = snowflake.nextId();

      assertThat(idgen.newSegment("a", new CounterSettings()).nextIds(2)).containsExactly(1, 2);
      assertThat(idgen.newSequence("b", new CounterSettings()).nextId()).isOne();
      assertThat(idgen.newSerial("c", serial).next()).isEqualTo("ORD20270102000001");
    }

    assertThat(snowflake.nextIds(50_000)[0]).isGreaterThan(first);
  }

  @Test
  void aNamespaceIsReadAsTheStarterReadsIt() {
    CounterStore store = new MemoryCounterStore();
    try (Idgen one = Idgen.builder().namespace(" Shop ").counterStore(store).build();
        Idgen two = Idgen.builder().namespace("shop").counterStore(store).build()) {
      assertThat(one.newSequence("order-no", new CounterSettings()).nextId()).isEqualTo(1);
      assertThat(two.newSequence("orderNo", new CounterSettings()).nextId()).isEqualTo(2);
    }
    assertThatThrownBy(() -> Idgen.builder().namespace("'shop'").build())
        .hasMessageContainingAll("idgen.namespace", "''shop''");
  }

  @Test
  void aMissingStoreNamesTheBuildersMethod() {
    try (Idgen idgen = Idgen.builder().build()) {
      assertThatThrownBy(idgen::newSnowflake).hasMessageContaining("leaseStore");
      assertThatThrownBy(() -> idgen.newSegment("a", new CounterSettings()))
          .hasMessageContaining("counterStore");
    }
  }
}
