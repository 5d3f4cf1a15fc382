package io.idgen.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.idgen.Digits;
import io.idgen.IdFormat;
import io.idgen.IdGenerator;
import io.idgen.IdGenerators;
import io.idgen.IdSetupException;
import io.idgen.IdUnavailableException;
import io.idgen.SerialGenerator;
import io.idgen.internal.counter.Counter;
import io.idgen.internal.support.Clock;
import io.idgen.internal.support.Throttle;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.support.StoreKey;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/**
 * Answers the requests of both web stacks. It makes its own error replies, so that an application's
 * exception handler cannot turn one into a 200 that a client would take for an ID.
 */
final class IdService {

  static final String LEAF_PATH = "/api/{kind:snowflake|segment}/get/{name}";
  static final String PATH = "/api/ids/{name}";

  private static final Logger log = LoggerFactory.getLogger(IdService.class);
  private static final MediaType TEXT = new MediaType(MediaType.TEXT_PLAIN, UTF_8);
  private static final int LONGEST_QUOTE = 64;

  private final Throttle logging = new Throttle(Clock.SYSTEM, Duration.ofMinutes(1));
  private final IdGenerators generators;
  private final int maxCount;
  private final Set<String> keyed;

  /** Takes the names of the serials for which a request may give a key. */
  IdService(IdGenerators generators, int maxCount, List<String> allowKeys) {
    for (String name : allowKeys) {
      if (generators.find(name.strip(), SerialGenerator.class).isEmpty()) {
        throw new IdSetupException(
            "idgen.service.allow-keys has '%s', which is not a serial.".formatted(name),
            "List only serials: " + generators.ofType(SerialGenerator.class).keySet() + ".");
      }
    }
    keyed =
        allowKeys.stream()
            .map(name -> StoreKey.canonical(name.strip()))
            .collect(Collectors.toSet());
    this.generators = generators;
    this.maxCount = maxCount;
  }

  /** Takes the variables of one of the two paths, and the query's parameters. May block. */
  ResponseEntity<Object> answer(Map<String, String> path, Map<String, String> query) {
    String name = path.getOrDefault("name", "");
    try {
      List<String> ids = draw(path.get("kind"), name, query);
      return query.containsKey("count")
          ? reply(HttpStatus.OK, MediaType.APPLICATION_JSON, ids)
          : reply(HttpStatus.OK, TEXT, ids.get(0));
    } catch (Refusal e) {
      return reply(e.status, TEXT, String.valueOf(e.getMessage()));
    } catch (IdUnavailableException e) {
      // The reason can name the store's address, so it goes to the log and not to the client.
      if (logging.tryAcquire()) {
        log.warn("The ID service answers 503: {}", e.getMessage());
      }
      return reply(HttpStatus.SERVICE_UNAVAILABLE, TEXT, "No ID is available now. Try again.");
    }
  }

  private List<String> draw(@Nullable String leafKind, String name, Map<String, String> query) {
    String format = parameter(query, "format");
    String key = parameter(query, "key");
    Optional<IdGenerator> numbers = generators.find(name, IdGenerator.class);
    if (leafKind == null && numbers.isEmpty()) {
      SerialGenerator serial =
          generators.find(name, SerialGenerator.class).orElseThrow(() -> none("generator", name));
      if (format != null) {
        throw new Refusal(HttpStatus.BAD_REQUEST, "A serial number takes no format.");
      }
      if (key != null && !keyed.contains(StoreKey.canonical(name))) {
        throw new Refusal(
            HttpStatus.BAD_REQUEST,
            "This serial takes no key over HTTP (idgen.service.allow-keys).");
      }
      return serials(serial, key, count(query));
    }
    IdGenerator generator = leafKind == null ? numbers.get() : forLeaf(leafKind, name, numbers);
    if (key != null) {
      throw new Refusal(HttpStatus.BAD_REQUEST, "Only a serial number takes a key.");
    }
    IdFormat form =
        format != null ? format(format) : leafKind == null ? generator.format() : IdFormat.DECIMAL;
    int count = count(query);
    return count == 1
        ? List.of(form.format(generator.nextId()))
        : LongStream.of(generator.nextIds(count)).mapToObj(form::format).toList();
  }

  private static List<String> serials(SerialGenerator serial, @Nullable String key, int count) {
    try {
      return key == null ? serial.nextBatch(count) : serial.nextBatch(key, count);
    } catch (IllegalArgumentException | IllegalStateException e) {
      // The key is bad or missing, or the serial is gapless and needs a transaction.
      throw new Refusal(HttpStatus.BAD_REQUEST, e.getMessage() + ".");
    }
  }

  /** Leaf ignores the key of a Snowflake request, so its clients send anything there. */
  private IdGenerator forLeaf(String kind, String name, Optional<IdGenerator> named) {
    return kind.equals("segment")
        ? named.filter(Counter.class::isInstance).orElseThrow(() -> none("segment", name))
        : named
            .filter(SnowflakeGenerator.class::isInstance)
            .orElseGet(() -> generators.get(IdGenerators.DEFAULT));
  }

  /** WebFlux gives null for a parameter without a value, where a servlet gives empty text. */
  private static @Nullable String parameter(Map<String, String> query, String name) {
    return query.containsKey(name) ? Objects.toString(query.get(name), "") : null;
  }

  private int count(Map<String, String> query) {
    String text = Objects.requireNonNullElse(parameter(query, "count"), "1");
    int count = text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : 0;
    if (count < 1 || count > maxCount) {
      throw new Refusal(
          HttpStatus.BAD_REQUEST,
          "count is %s, but must be from 1 to %s (idgen.service.max-count)."
              .formatted(quote(text), maxCount));
    }
    return count;
  }

  private static IdFormat format(String name) {
    String wanted = name.toLowerCase(Locale.ROOT);
    for (Digits format : Digits.values()) {
      if (format.name().toLowerCase(Locale.ROOT).equals(wanted)) {
        return IdFormat.of(format);
      }
    }
    throw new Refusal(
        HttpStatus.BAD_REQUEST,
        "format is " + quote(name) + ", but must be decimal, base32 or base62.");
  }

  private static Refusal none(String kind, String name) {
    return new Refusal(HttpStatus.NOT_FOUND, "No " + kind + " is named " + quote(name) + ".");
  }

  private static String quote(String text) {
    return "'" + text.substring(0, Math.min(text.length(), LONGEST_QUOTE)) + "'";
  }

  /** A cached reply would be a duplicate ID. */
  private static ResponseEntity<Object> reply(HttpStatus status, MediaType type, Object body) {
    return ResponseEntity.status(status.value())
        .cacheControl(CacheControl.noStore())
        .header("X-Content-Type-Options", "nosniff")
        .contentType(type)
        .body(body);
  }

  private static final class Refusal extends RuntimeException {

    private static final long serialVersionUID = 1L;

    private final HttpStatus status;

    Refusal(HttpStatus status, String message) {
      super(message, null, false, false);
      this.status = status;
    }
  }
}
