package io.idgen.internal.snowflake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.internal.snowflake.Fleet.Node;
import io.idgen.snowflake.SnowflakeGenerator;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How IDs spread over tables that are sharded by {@code id % n}. */
class LowBitsTest {

  private final Fleet fleet = new Fleet();

  private static void assertEven(long[] table) {
    for (int n : new int[] {2, 4, 16, 64}) {
      int[] shards = new int[n];
      Arrays.stream(table).forEach(id -> shards[(int) (id % n)]++);
      double mean = (double) table.length / n;
      for (int count : shards) {
        assertThat(Math.abs(count - mean)).as("n = %s", n).isLessThan(4 * Math.sqrt(mean));
      }
    }
  }

  @ParameterizedTest(name = "right after a loss of data: {0}")
  @ValueSource(booleans = {false, true})
  void oneIdEveryTenMillisecondsSpreadsEvenlyInEachOfTwoTables(boolean leading) {
    long[][] tables = new long[2][6_400];
    Node node = null;
    for (int i = 0; i < 12_800; i++) {
      if (i % 800 == 0) {
        if (leading) {
          fleet.server.wipe();
        }
        node = fleet.start();
      }
      tables[i % 2][i / 2] = node.generator().nextId();
      assertThat(node.generator().status().lagMillis() < -1_000).isEqualTo(leading);
      fleet.world.passMillis(10);
    }

    for (long[] table : tables) {
      assertEven(table);
    }
  }

  @Test
  void batchesThatOftenOverrunTheirTickSpreadEvenly() {
    SnowflakeGenerator generator = fleet.start(settings -> settings.bits(5, 5, 6)).generator();
    long[] table = new long[100_000];

    for (int i = 0; i < table.length; i += 20) {
      System.arraycopy(generator.nextIds(20), 0, table, i, 20);
      fleet.world.passMillis(10);
    }

    assertEven(table);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 12})
  void aShardIdEndsInItsKeysBitsAndKeepsTheOrder(int bits) {
    SnowflakeGenerator generator = fleet.start(settings -> settings.shardBits(bits)).generator();
    SplittableRandom random = new SplittableRandom(bits);
    long last = 0;

    for (int i = 0; i < 50_000; i++) {
      long key = random.nextBoolean() ? 7 : random.nextLong();
      long id = generator.nextId(key);
      assertThat(id).isGreaterThan(last);
      assertThat(id % (1 << bits)).isEqualTo(Math.floorMod(key, 1 << bits));
      last = generator.nextId();
      assertThat(last).isGreaterThan(id);
      fleet.world.passNanos(random.nextInt(20_000));
    }
    assertThat(generator.status().issued()).isEqualTo(100_000);
  }

  @Test
  void aShardIdNeedsShardBits() {
    assertThatThrownBy(() -> fleet.start().generator().nextId(1))
        .hasMessageContaining("idgen.snowflake.shard-bits");
  }
}
