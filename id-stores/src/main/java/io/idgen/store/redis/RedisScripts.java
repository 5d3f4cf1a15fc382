package io.idgen.store.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.util.ClassUtils;

/**
 * Runs this package's scripts. Each begins with {@code prelude.lua}, which makes sure of a master,
 * and {@code inspect.lua}, which finds out which one it is and reads its clock. Each answers with
 * one string, which all clients decode alike.
 */
final class RedisScripts implements AutoCloseable {

  /** A script with and without {@code inspect.lua}, which some servers refuse. */
  record Script(RedisScript<String> withInspection, RedisScript<String> withoutInspection) {}

  private static final Script PROBE = load("probe");

  private final ScriptRunner runner;
  private final String detectFailover;

  /** Whether the server accepts scripts that contain {@code inspect.lua}; null until known. */
  private volatile @Nullable Boolean mayInspect;

  RedisScripts(RedisConnectionFactory factory, boolean detectFailover) {
    boolean lettuce =
        ClassUtils.isPresent("io.lettuce.core.RedisClient", RedisScripts.class.getClassLoader());
    runner = lettuce ? LettuceRunner.orTemplate(factory) : new TemplateRunner(factory);
    this.detectFailover = Boolean.toString(detectFailover);
  }

  /** Joins files into a script, whose own arguments begin at {@code ARGV[2]}. */
  static Script load(String... names) {
    String body = Arrays.stream(names).map(RedisScripts::text).collect(Collectors.joining());
    return new Script(
        RedisScript.of(text("prelude") + text("inspect") + body, String.class),
        RedisScript.of(text("prelude") + body, String.class));
  }

  /** Sends each argument as its text: a string, a number or a boolean. */
  String run(Script script, String key, List<?> arguments) {
    return send(
        mayInspect(key) ? script.withInspection() : script.withoutInspection(), key, arguments);
  }

  /** Returns the server's clock in epoch milliseconds, for scripts that cannot read it. */
  long time() {
    return runner.time();
  }

  @Override
  public void close() {
    runner.close();
  }

  /** Returns whether the server answered that it does not run such a script, now or later. */
  static boolean isRefusal(Throwable failure) {
    String reply = String.valueOf(NestedExceptionUtils.getMostSpecificCause(failure).getMessage());
    // Up to Redis 6, any error inside a script begins with ERR.
    return (reply.startsWith("ERR") || reply.startsWith("NOPERM"))
        && Stream.of("READONLY", "MISCONF", "NOREPLICAS").noneMatch(reply::contains);
  }

  /**
   * A proxy may refuse a whole script for a command in its text. That is taken to be so only if it
   * runs the same script without those commands in between two refusals.
   */
  private boolean mayInspect(String key) {
    Boolean known = mayInspect;
    if (known == null) {
      known = acceptsInspection(key);
      if (!known) {
        send(PROBE.withoutInspection(), key, List.of());
        known = acceptsInspection(key);
      }
      mayInspect = known;
    }
    return known;
  }

  private boolean acceptsInspection(String key) {
    try {
      send(PROBE.withInspection(), key, List.of());
      return true;
    } catch (RuntimeException e) {
      if (isRefusal(e)) {
        return false;
      }
      throw e;
    }
  }

  private String send(RedisScript<String> script, String key, List<?> arguments) {
    String[] all = new String[arguments.size() + 1];
    Arrays.setAll(all, i -> i == 0 ? detectFailover : arguments.get(i - 1).toString());
    return runner.run(script, key, all);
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
