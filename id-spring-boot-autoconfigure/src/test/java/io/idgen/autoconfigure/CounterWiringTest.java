package io.idgen.autoconfigure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.idgen.IdGenerator;
import io.idgen.IdGenerators;
import io.idgen.IdUnavailableException;
import io.idgen.SerialGenerator;
import io.idgen.counter.CounterStore;
import io.idgen.counter.MemoryCounterStore;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.testing.Apps;
import io.idgen.testing.TestRedis;
import io.idgen.testing.Together;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.core.SpringProperties;
import redis.clients.jedis.Jedis;

class CounterWiringTest {

  private final CounterStore durable = new MemoryCounterStore();

  private ApplicationContextRunner onRedis(TestRedis redis, String type) {
    return Apps.on(redis)
        .withBean(CounterStore.class, () -> durable)
        .withPropertyValues("idgen.generators.n.type=" + type);
  }

  @Test
  void eachEntryIsABeanOfItsName() {
    Apps.inMemory()
        .withBean(
            Clock.class, () -> Clock.fixed(Instant.parse("2027-01-01T16:00:00Z"), ZoneOffset.UTC))
        .withPropertyValues(
            "idgen.generators.orders.type=segment",
            "idgen.generators.orders.start=500",
            "idgen.generators.tickets.type=sequence",
            "idgen.generators.order-no.type=serial",
            "idgen.generators.order-no.prefix=ORD",
            "idgen.generators.order-no.zone=asia/shanghai")
        .run(context -> {
          assertThat(context.getBean("orders", IdGenerator.class).nextId()).isEqualTo(500);
          assertThat(context.getBean("tickets", IdGenerator.class).nextId()).isEqualTo(1);
          assertThat(context.getBean(SerialGenerator.class).next()).isEqualTo("ORD20270102000001");
          assertThat(context.getBean(IdGenerators.class).serial("order-no").next())
              .isEqualTo("ORD20270102000002");
        });
  }

  @Test
  void instancesShareOneSequenceWithoutAGap() {
    ApplicationContextRunner app =
        onRedis(TestRedis.shared(), "sequence").withPropertyValues("idgen.generators.n.step=10");

    app.run(a ->
        app.run(b -> {
          List<long[]> drawn =
              Together.run(
                  16,
                  i -> {
                    IdGenerator n = (i % 2 == 0 ? a : b).getBean("n", IdGenerator.class);
                    return LongStream.generate(n::nextId).limit(200).toArray();
                  });

          assertThat(drawn).allSatisfy(ids -> assertThat(ids).isSorted());
          assertThat(drawn.stream().flatMapToLong(Arrays::stream).sorted().toArray())
              .isEqualTo(LongStream.rangeClosed(1, 3200).toArray());
        }));
  }

  @ParameterizedTest
  @ValueSource(strings = {"segment", "sequence"})
  void isExactAboveWhatADoubleHoldsAndThrowsAtTheTop(String type) {
    onRedis(TestRedis.shared(), type)
        .withPropertyValues(
            "idgen.generators.n.start=201605131024011014",
            "idgen.generators.top.type=" + type,
            "idgen.generators.top.start=" + (Long.MAX_VALUE - 1))
        .run(context -> {
          IdGenerator top = context.getBean("top", IdGenerator.class);

          assertThat(context.getBean("n", IdGenerator.class).nextIds(2))
              .containsExactly(201605131024011014L, 201605131024011015L);
          assertThat(top.nextIds(2)).containsExactly(Long.MAX_VALUE - 1, Long.MAX_VALUE);
          assertThatThrownBy(top::nextId)
              .isInstanceOf(IdUnavailableException.class)
              .hasMessageContaining("limit of " + Long.MAX_VALUE);
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"segment", "sequence"})
  void onRedisAloneAProcessNeverGoesBackAfterAWipe(String type) {
    try (TestRedis redis = new TestRedis();
        Jedis admin = redis.connect()) {
      Apps.on(redis)
          .withPropertyValues("idgen.counter-store=redis", "idgen.generators.n.type=" + type)
          .run(context -> {
            IdGenerator n = context.getBean("n", IdGenerator.class);
            long[] before = n.nextIds(5_000);
            admin.flushAll();
            long[] after = n.nextIds(100_000);

            assertThat(after[0]).isGreaterThan(before[4_999]);
            assertThat(after).isSorted().doesNotHaveDuplicates();
          });
    }
  }

  @Test
  void aSequenceThrowsWhileRedisIsDownAndGoesOnAboveWhenItIsBack() {
    try (TestRedis redis = new TestRedis()) {
      onRedis(redis, "sequence")
          .run(context -> {
            IdGenerator n = context.getBean("n", IdGenerator.class);
            assertThat(n.nextId()).isEqualTo(1);
            redis.kill();
            assertThatThrownBy(n::nextId)
                .isInstanceOf(IdUnavailableException.class)
                .hasMessageContaining("Redis fails");
            redis.start();

            await()
                .atMost(Duration.ofMinutes(1))
                .ignoreException(IdUnavailableException.class)
                .until(n::nextId, id -> id == 1_001);
          });
    }
  }

  @Test
  void whatWasHeldAtACheckpointOnRefreshIsDropped() {
    // Spring reads the property once, when it first starts a context, so it takes no checkpoint
    // here.
    Apps.inMemory().run(context -> assertThat(context).hasNotFailed());
    SpringProperties.setProperty("spring.context.checkpoint", "onRefresh");
    try {
      Apps.inMemory()
          .withPropertyValues("idgen.generators.n.type=segment")
          .run(context -> {
            assertThat(context.getBean("n", IdGenerator.class).nextId()).isEqualTo(1_001);
            assertThat(context.getBean(SnowflakeGenerator.class).members()).hasSize(2);
          });
    } finally {
      SpringProperties.setProperty("spring.context.checkpoint", null);
    }
  }

  @Test
  void aRestartedContextDropsItsSegment() {
    Apps.inMemory()
        .withPropertyValues("idgen.generators.n.type=segment")
        .run(context -> {
          IdGenerator n = context.getBean("n", IdGenerator.class);
          context.stop();
          assertThat(n.nextId()).isEqualTo(1);
          context.start();

          assertThat(n.nextId()).isEqualTo(1_001);
        });
  }
}
