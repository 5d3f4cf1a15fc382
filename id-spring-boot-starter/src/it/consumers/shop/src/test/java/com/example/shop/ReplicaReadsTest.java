package com.example.shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.example.support.Redis;
import io.idgen.snowflake.SnowflakeGenerator;
import io.lettuce.core.ReadFrom;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.data.redis.connection.RedisConfiguration;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import org.springframework.data.redis.connection.RedisStaticMasterReplicaConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceClientConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.StringRedisTemplate;

/** Lettuce 6.1, which Boot 2.7 brings, takes a script for a read and would send it to a replica. */
class ReplicaReadsTest {

  private final Redis master = new Redis();
  private final Redis replica = new Redis("slaveof " + Redis.HOST + " " + master.port());

  @BeforeEach
  void awaitReplication() {
    await()
        .atMost(Duration.ofSeconds(60))
        .until(() -> master.send("INFO replication").contains("state=online"));
  }

  @AfterEach
  void stopServers() {
    replica.close();
    master.close();
  }

  @Test
  void withReplicasThatLettuceDiscovers() {
    insertsWith(new RedisStandaloneConfiguration(Redis.HOST, master.port()));
  }

  @Test
  void withAListOfServers() {
    insertsWith(
        new RedisStaticMasterReplicaConfiguration(Redis.HOST, replica.port())
            .node(Redis.HOST, master.port()));
  }

  private void insertsWith(RedisConfiguration servers) {
    LettuceClientConfiguration client =
        LettuceClientConfiguration.builder().readFrom(ReadFrom.REPLICA_PREFERRED).build();
    try (ConfigurableApplicationContext shop =
        new SpringApplicationBuilder(ShopApplication.class)
            .web(WebApplicationType.NONE)
            .initializers((GenericApplicationContext context) ->
                context.registerBean(
                    LettuceConnectionFactory.class,
                    () -> new LettuceConnectionFactory(servers, client)))
            .run()) {
      assertThat(shop.getBean(CustomerMapper.class).insert(new Customer())).isEqualTo(1);
      assertThat(shop.getBean(SnowflakeGenerator.class).members()).hasSize(1);

      shop.getBean(StringRedisTemplate.class).opsForValue().get("anything");
      assertThat(replica.send("INFO commandstats")).contains("cmdstat_get:");
    }
  }
}
