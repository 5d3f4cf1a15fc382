package io.idgen.store.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.idgen.IdSetupException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.util.ClassUtils;

/**
 * Runs this package's scripts. Each begins with {@code prelude.lua}, which makes sure of a master
 * and finds out which one it is. Each answers with one string, which all clients decode alike.
 */
final class RedisScripts implements AutoCloseable {

  private final ScriptRunner runner;
  private final String detectFailover;

  RedisScripts(RedisConnectionFactory factory, boolean detectFailover) {
    boolean lettuce =
        ClassUtils.isPresent("io.lettuce.core.RedisClient", RedisScripts.class.getClassLoader());
    runner = lettuce ? LettuceRunner.orTemplate(factory) : new TemplateRunner(factory);
    this.detectFailover = Boolean.toString(detectFailover);
  }

  /** Joins files into a script, whose own arguments begin at {@code ARGV[2]}. */
  static RedisScript<String> load(String... names) {
    String body = Arrays.stream(names).map(RedisScripts::text).collect(Collectors.joining());
    return RedisScript.of(text("prelude") + body, String.class);
  }

  String run(RedisScript<String> script, String key, List<String> arguments) {
    String[] all = new String[arguments.size() + 1];
    all[0] = detectFailover;
    for (int i = 1; i < all.length; i++) {
      all[i] = arguments.get(i - 1);
    }
    String reply = runner.run(script, key, all);
    if (reply.startsWith("!info ")) {
      throw new IdSetupException(
          "Redis does not let scripts run INFO, which is how a restart or failover is noticed: "
              + reply.substring("!info ".length()),
          "Grant it with ACL SETUSER <user> +info, or set idgen.lease-store to jdbc or zookeeper."
              + " To go on without it, and risk duplicates if Redis comes back with older data,"
              + " set idgen.redis.detect-failover=false.");
    }
    return reply;
  }

  @Override
  public void close() {
    runner.close();
  }

  private static String text(String name) {
    try (InputStream in =
        new ClassPathResource(name + ".lua", RedisScripts.class).getInputStream()) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
