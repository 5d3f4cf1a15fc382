package io.idgen.store.redis;

import java.util.List;
import java.util.Objects;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;

/** Runs scripts through a private template: the application's may have other serializers. */
final class TemplateRunner implements ScriptRunner {

  private final StringRedisTemplate template;

  TemplateRunner(RedisConnectionFactory factory) {
    template = new StringRedisTemplate(factory);
  }

  @Override
  public String run(RedisScript<String> script, String key, String[] arguments) {
    return Objects.requireNonNull(template.execute(script, List.of(key), (Object[]) arguments));
  }
}
