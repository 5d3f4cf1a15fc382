package io.idgen.store.redis;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.testing.TestRedis;
import org.junit.jupiter.api.Test;
import org.springframework.data.redis.connection.RedisConnection;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import org.springframework.data.redis.connection.jedis.JedisConnectionFactory;
import org.springframework.data.redis.core.RedisConnectionUtils;
import org.springframework.data.redis.core.script.RedisScript;

class TemplateRunnerTest {

  @Test
  void staysOutOfTheCallersTransaction() {
    JedisConnectionFactory factory =
        new JedisConnectionFactory(
            new RedisStandaloneConfiguration(TestRedis.HOST, TestRedis.shared().port()));
    factory.afterPropertiesSet();
    RedisConnection callers = RedisConnectionUtils.bindConnection(factory);
    try (TemplateRunner runner = new TemplateRunner(factory)) {
      callers.multi();

      String reply =
          runner.run(RedisScript.of("return ARGV[1]", String.class), "key", new String[] {"now"});

      assertThat(reply).isEqualTo("now");
      assertThat(callers.exec()).isEmpty();
    } finally {
      RedisConnectionUtils.unbindConnection(factory);
      factory.destroy();
    }
  }
}
