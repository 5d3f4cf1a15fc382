package io.idgen.autoconfigure;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.testing.Apps;
import io.idgen.testing.TestRedis;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Arrays;
import org.assertj.core.util.Throwables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.diagnostics.FailureAnalysis;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

/** Each failure must come with a description and an action. */
class StartFailureTest {

  private static void assertRefused(
      ApplicationContextRunner app, String description, String action) {
    app.run(context -> {
      assertThat(context).hasFailed();
      FailureAnalysis analysis = new SetupFailureAnalyzer().analyze(context.getStartupFailure());
      assertThat(analysis.getDescription()).contains(description);
      assertThat(analysis.getAction()).contains(action);
    });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          lease-stor=memory | idgen.lease-stor is not a property | idgen.lease-store?
          snowflake.workerbit=3 | is not a property | idgen.snowflake.worker-bits?
          lease.store=memory | is not a property | idgen.lease-store?
          worker-id=3 | is not a property | indentation
          namespace="shop" | idgen.namespace is '"shop"' | without quotes
          namespace=${SHOP} | ${SHOP} | Set the variable
          generators.a.type=serial;generators.a.prefix=${SHOP} | placeholder that nothing fills | Set the variable
          opaque.keys=${A_VARIABLE_WITH_A_NAME_AS_LONG_AS_A_KEY} | is a secret with a placeholder | Set the variable
          snowflake.worker-bits=12 | worker-bits is 12, outside its range of 0 to 11 | from 0 to 11
          snowflake.sequence-bits=-1 | sequence-bits is -1 | from 0 to 24
          snowflake.sequence-bits=22 | has run out: its 31 timestamp bits ended at 2010 | epoch
          snowflake.epoch=2999-01-01 | is in the future | idgen.snowflake.epoch
          snowflake.epoch=1704067200 | looks like seconds | 1704067200000
          snowflake.epoch=2024-01-01T00:00:00 | is not a time | with its zone
          snowflake.epoch=01/02/2024 | is not a time | 2024-01-01
          snowflake.datacenter-id=32 | datacenter-id is 32 | from 0 to 31
          snowflake.worker-id=1 | datacenter-id is not set | Set both
          snowflake.excluded-slots=0-1024 | '0-1024' is not an ascending range within 0-1023 | 0-31,100
          snowflake.excluded-slots=0-1023 | leaves none | Exclude fewer
          snowflake.excluded-slots=1 2 | '1 2' is neither | between commas
          snowflake.max-slots=0 | max-slots is 0 | from 1 to 1024
          snowflake.max-lag=-1s | max-lag is PT-1S | 30s
          snowflake.shard-bits=13 | shard-bits is 13 | from 0 to 12
          snowflake.prefix="u" | prefix is '"u"' | without quotes
          generators.a.step=5 | idgen.generators.a.type is not set | segment
          generators.default.type=segment | name of the default generator | another name
          generators.a.type=segment;generators.a.width=3 | a.width is set, but means nothing to a segment | step
          generators.a.type=serial;generators.a.prefix=A{shop} | a.prefix is <A{shop}> | Only {key}
          generators.a.type=serial;generators.a.prefix=A｛key｝ | a.prefix is <A｛key｝> | Only {key}
          generators.a.type=serial;generators.a.prefix=‘A’ | a.prefix is <‘A’> | without quotes
          generators.a.type=serial;generators.a.prefix.key= | a.prefix as a map | in quotes
          generators.a.type=segment;generators.a.stpe=3 | is not a property | idgen.generators.a.step?
          generators.a.type=segment;generators.a.step=0 | a.step is 0 | from 1 to 1000000000
          generators.a.type=segment;generators.a.step=9;generators.a.max-step=5 | a.step is 9 | from 1 to 5
          generators.a.type=sequence;generators.a.offset=6;generators.a.stride=5 | a.offset is 6 | from 1 to 5
          generators.a.type=serial;generators.a.zone=Beijing | a.zone is 'Beijing' | Asia/Shanghai
          generators.a.type=serial;generators.a.prefix="ORD" | a.prefix is <"ORD"> | without quotes
          generators.a.type=serial;generators.a.date-pattern=YYYYMMdd | year of the week | yyyyMMdd
          generators.a.type=snowflake;generators.a.preset=js-safe;snowflake.datacenter-id=1 | does not fit | a.datacenter-bits
          lease-store=redis | no RedisConnectionFactory | lease-store: memory
          counter-store=jdbc;generators.a.type=segment | no DataSource | idgen.counter-store=memory
          """)
  void aBadSettingIsNamed(String settings, String description, String action) {
    String[] pairs =
        Arrays.stream(settings.split(";")).map(pair -> "idgen." + pair).toArray(String[]::new);

    assertRefused(Apps.inMemory().withPropertyValues(pairs), description, action);
  }

  @ParameterizedTest
  @ValueSource(strings = {"opaque", "opaque.keys[2]", "opaque.key"})
  void aMisplacedKeyIsNeverShown(String property) {
    Apps.inMemory()
        .withPropertyValues("idgen." + property + "=hush-hush")
        .run(context -> {
          FailureAnalysis analysis =
              new SetupFailureAnalyzer().analyze(context.getStartupFailure());
          assertThat(analysis.getAction()).contains("idgen.opaque.keys");
          assertThat(Throwables.getStackTrace(context.getStartupFailure()))
              .doesNotContain("hush-hush");
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdbc:nodriver://app:hush-hush@127.0.0.1/ids?password=hush-hush",
        "'jdbc:h2:mem:a;PASSWORD=hush-hush'",
        "jdbc:mariadb://app:hush-hush@127.0.0.1/ids",
        "jdbc:h2:relative;PASSWORD=hush-hush",
        "jdbc:mariadb:127.0.0.1/ids?password=hush-hush",
        "jdbc:postgresql://127.0.0.1:port/ids?password=hush-hush"
      })
  void thePasswordInAFaultyJdbcUrlIsNeverShown(String url) {
    Apps.bare()
        .withPropertyValues("idgen.lease-store=jdbc", "idgen.jdbc.url=" + url)
        .run(context ->
            assertThat(Throwables.getStackTrace(context.getStartupFailure()))
                .containsPattern("JDBC (store cannot connect|driver)")
                .doesNotContain("hush-hush"));
  }

  @Test
  void aNameThatAnotherBeanHasIsRefused() {
    assertRefused(
        Apps.inMemory()
            .withBean("orders", String.class, () -> "")
            .withPropertyValues("idgen.generators.orders.type=segment"),
        "idgen.generators.orders has the name of another bean",
        "Rename");
  }

  @Test
  void aRedisThatIsDownSaysHowToDoWithoutInTests() {
    try (TestRedis redis = new TestRedis()) {
      redis.kill();

      assertRefused(
          Apps.on(redis), "Could not lease a worker ID from Redis", "lease-store: memory");
    }
  }

  @Test
  void aRedisThatNeverAnswersIsGivenUp() throws IOException {
    try (ServerSocket silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
      assertRefused(
          Apps.on(TestRedis.shared())
              .withPropertyValues("spring.data.redis.port=" + silent.getLocalPort()),
          "no answer within",
          "lease-store: memory");
    }
  }

  @Test
  void aFullPoolAndAnotherLayoutAreRefused() {
    ApplicationContextRunner oneSlot =
        Apps.on(TestRedis.shared())
            .withPropertyValues(
                "idgen.snowflake.datacenter-bits=0", "idgen.snowflake.worker-bits=0");

    oneSlot.run(holder -> {
      assertRefused(oneSlot, "is held: slot 0 by ", "Stop an instance");
      assertRefused(
          oneSlot.withPropertyValues("idgen.snowflake.worker-bits=1"),
          "uses the layout 51/0/0/12@",
          "the same preset");
    });
  }
}
