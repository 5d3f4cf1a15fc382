package io.idgen.store.redis;

import io.idgen.testing.TestRedis;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/** Scripts on the shared server, for the length of one test class. */
final class RedisFixture implements BeforeAllCallback, AfterAllCallback {

  private LettuceConnectionFactory factory;
  private RedisScripts scripts;

  RedisScripts scripts() {
    return scripts;
  }

  @Override
  public void beforeAll(ExtensionContext context) {
    factory = new LettuceConnectionFactory(TestRedis.HOST, TestRedis.shared().port());
    factory.afterPropertiesSet();
    scripts = new RedisScripts(factory, true);
  }

  @Override
  public void afterAll(ExtensionContext context) {
    scripts.close();
    factory.destroy();
  }
}
