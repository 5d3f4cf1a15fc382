package com.example.plain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.example.support.Redis;
import io.idgen.IdGenerator;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.SpringBootVersion;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.util.ClassUtils;

@ExtendWith(OutputCaptureExtension.class)
class PlainApplicationTest {

  @SpringBootApplication
  static class PlainApplication {}

  private final Redis redis = new Redis();

  @AfterEach
  void stopRedis() {
    redis.close();
  }

  @Test
  void hasItsBootLineAndNoOptionalLibrary() {
    assertThat(SpringBootVersion.getVersion()).isEqualTo(System.getProperty("expected.boot"));
    assertThat(
            List.of(
                "com.baomidou.mybatisplus.core.toolkit.IdWorker",
                "org.springframework.boot.actuate.endpoint.annotation.Endpoint",
                "org.springframework.jdbc.core.JdbcTemplate",
                "io.lettuce.core.RedisClient"))
        .noneMatch(name -> ClassUtils.isPresent(name, null));
  }

  @Test
  void leasesASlotWithNoSetting(CapturedOutput output) {
    try (ConfigurableApplicationContext context = run()) {
      assertThat(context.getBean(IdGenerator.class).nextIds(10_000))
          .isSorted()
          .doesNotHaveDuplicates();
      assertThat(output).contains("leased slot");
      assertThat(redis.send("KEYS *")).contains("idgen:lease:");
    }
  }

  @Test
  void explainsAnUnreachableRedis(CapturedOutput output) {
    redis.kill();

    assertThatThrownBy(this::run);
    assertExplained(output, "Could not lease a worker ID from Redis", "lease-store: memory");
  }

  @Test
  void explainsAMisspeltProperty(CapturedOutput output) {
    assertThatThrownBy(() -> run("idgen.snowflake.workr-id=3"));
    assertExplained(output, "idgen.snowflake.workr-id", "idgen.snowflake.worker-id");
  }

  @Test
  void explainsAValueOfTheWrongType(CapturedOutput output) {
    assertThatThrownBy(() -> run("idgen.lease-store=reddis"));
    assertExplained(output, "reddis", "REDIS");
  }

  @Test
  void explainsAMissingStore(CapturedOutput output) {
    assertThatThrownBy(() -> run("idgen.lease-store=jdbc"));
    assertExplained(output, "no DataSource", "spring-boot-starter-jdbc");
  }

  private ConfigurableApplicationContext run(String... properties) {
    return new SpringApplicationBuilder(PlainApplication.class)
        .properties(redis.properties())
        .properties(properties)
        .run();
  }

  private static void assertExplained(CapturedOutput output, String description, String action) {
    assertThat(output)
        .containsSubsequence(
            "APPLICATION FAILED TO START", "Description:", description, "Action:", action);
  }

  @Test
  void countsInRedisAlone() {
    try (ConfigurableApplicationContext context =
        run("idgen.counter-store=redis", "idgen.generators.tickets.type=sequence")) {
      assertThat(context.getBean("tickets", IdGenerator.class).nextIds(3)).containsExactly(1, 2, 3);
    }
  }
}
