package com.example.sharded;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.JdbcTemplate;

@ExtendWith(OutputCaptureExtension.class)
class ShardedTest {

  @Configuration
  @EnableAutoConfiguration
  static class Application {}

  @TempDir Path folder;

  private ApplicationContextRunner withKeyGenerator(String generator) throws IOException {
    String rules =
        Files.readString(Path.of("src/test/resources/rules.yaml"))
            .replace("UNIQUE", UUID.randomUUID().toString())
            .replace("GENERATOR", generator);
    return new ApplicationContextRunner()
        .withUserConfiguration(Application.class)
        .withPropertyValues(
            "idgen.lease-store=memory",
            "idgen.counter-store=memory",
            "idgen.snowflake.datacenter-id=9",
            "idgen.snowflake.worker-id=21",
            "idgen.generators.orders.type=segment",
            "spring.datasource.driver-class-name=org.apache.shardingsphere.driver.ShardingSphereDriver",
            "spring.datasource.url=jdbc:shardingsphere:absolutepath:"
                + Files.writeString(folder.resolve("rules.yaml"), rules));
  }

  private static List<Long> insertThree(ApplicationContext context) {
    JdbcTemplate sql = context.getBean(JdbcTemplate.class);
    sql.execute("CREATE TABLE t_order (id BIGINT PRIMARY KEY, note VARCHAR(9))");
    sql.update("INSERT INTO t_order (note) VALUES ('a'), ('b'), ('c')");
    return sql.queryForList("SELECT id FROM t_order ORDER BY id", Long.class);
  }

  @Test
  void keysCarryTheLeasedSlot(CapturedOutput output) throws IOException {
    withKeyGenerator("{ type: IDGEN }")
        .run(context ->
            assertThat(insertThree(context))
                .hasSize(3)
                .allMatch(id -> (id >> 12 & 1023) == 9 * 32 + 21));

    assertThat(output.getAll()).contains("ShardingSphere: leased");
  }

  @Test
  void aNamePicksAGenerator() throws IOException {
    withKeyGenerator("{ type: idgen, props: { name: orders } }")
        .run(context -> assertThat(insertThree(context)).containsExactly(1L, 2L, 3L));
  }

  @Test
  void anUnknownNameStopsTheStart() throws IOException {
    withKeyGenerator("{ type: IDGEN, props: { name: odrers } }")
        .run(context -> assertThat(context).getFailure().hasMessageContaining("'odrers'"));
  }

  @Test
  void itsOwnSnowflakeIsReported(CapturedOutput output) throws IOException {
    withKeyGenerator("{ type: SNOWFLAKE }").run(context -> assertThat(context).hasNotFailed());

    assertThat(output.getAll())
        .contains("ShardingSphere: NOT LEASED (the key generator 'keys' is of type SNOWFLAKE");
  }
}
