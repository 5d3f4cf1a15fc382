package io.idgen.sample;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.testing.TestDatabase;
import io.idgen.testing.TestRedis;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The sample on a Redis and a MySQL-compatible server that the settings name. */
class OwnServersIT {

  @Test
  void startsNoServerAndKeepsItsRowsAndCountersAcrossARestart() throws IOException {
    TestDatabase mysql = TestDatabase.Kind.CONNECTOR_J.create();
    try (TestRedis redis = new TestRedis()) {
      String[] settings =
          Stream.concat(Stream.of(redis.properties()), Stream.of(mysql.properties()))
              .map(setting -> "--" + setting)
              .toArray(String[]::new);
      for (int run = 0; run < 2; run++) {
        try (Sample sample = new Sample(settings)) {
          assertThat(sample.newOrder().status()).isEqualTo(201);
          assertThat(sample.process.children()).isEmpty();
        }
      }
    }

    assertThat(
            mysql
                .jdbc()
                .queryForList("SELECT order_no FROM sample_order ORDER BY id", String.class))
        .hasSize(2)
        .isSorted();
  }
}
