package io.idgen.fields;

import io.idgen.IdGenerator;
import io.idgen.IdSetupException;
import io.idgen.SerialGenerator;
import io.idgen.internal.support.Pollable;
import io.idgen.internal.support.Run;
import io.idgen.snowflake.SnowflakeGenerator;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;

/** A generator, fitted to the type of a field. An ID is never cut short. */
public final class ValueSource {

  private final Function<@Nullable String, Object> one;
  private final BiFunction<@Nullable String, Integer, List<?>> many;
  private final Supplier<@Nullable Object> atHand;

  private ValueSource(
      Function<@Nullable String, Object> one,
      BiFunction<@Nullable String, Integer, List<?>> many,
      Supplier<@Nullable Object> atHand) {
    this.one = one;
    this.many = many;
    this.atHand = atHand;
  }

  /**
   * Fits a generator of numbers.
   *
   * @param field the entity and its field, for messages
   * @throws IdSetupException if the type cannot hold its IDs
   */
  public static ValueSource of(IdGenerator generator, String field, Class<?> type) {
    LongFunction<Object> fit = fit(generator, field, type);
    return new ValueSource(
        key -> fit.apply(generator.nextId()),
        (key, count) -> Arrays.stream(generator.nextIds(count)).mapToObj(fit).toList(),
        () -> {
          long id = generator instanceof Pollable quick ? quick.poll() : Run.NONE;
          return id == Run.NONE ? null : fit.apply(id);
        });
  }

  static ValueSource ofSerial(SerialGenerator serial, String field, Class<?> type) {
    if (type != String.class) {
      throw cannotHold(field, type, "a serial number", "Make it a String.");
    }
    return new ValueSource(
        key -> key == null ? serial.next() : serial.next(key),
        (key, count) -> key == null ? serial.nextBatch(count) : serial.nextBatch(key, count),
        () -> null);
  }

  static ValueSource ofUuids(Supplier<UUID> uuids, String field, Class<?> type) {
    if (type != UUID.class && type != String.class) {
      throw cannotHold(field, type, "a UUID", "Make it a UUID or a String.");
    }
    Supplier<Object> values = type == UUID.class ? uuids::get : () -> uuids.get().toString();
    return new ValueSource(
        key -> values.get(),
        (key, count) -> Stream.generate(values).limit(count).toList(),
        () -> null);
  }

  /** Returns one value. Only a serial takes a key. */
  public Object next(@Nullable String key) {
    return one.apply(key);
  }

  /** Returns one value, or null if getting it could block. Even a UUID can read from a device. */
  @Nullable Object poll() {
    return atHand.get();
  }

  /** Returns values in the order of their issue, with as few calls to a store as there can be. */
  List<?> next(@Nullable String key, int count) {
    return count == 1 ? List.of(next(key)) : many.apply(key, count);
  }

  private static LongFunction<Object> fit(IdGenerator generator, String field, Class<?> type) {
    Class<?> boxed = ClassUtils.resolvePrimitiveIfNecessary(type);
    if (boxed.isAssignableFrom(Long.class)) {
      return Long::valueOf;
    } else if (boxed == String.class) {
      return id -> generator.format().format(id);
    } else if (boxed == BigInteger.class) {
      return BigInteger::valueOf;
    } else if (boxed == BigDecimal.class) {
      return BigDecimal::valueOf;
    } else if (boxed == Integer.class && !(generator instanceof SnowflakeGenerator)) {
      return id -> narrow(id, field);
    }
    throw cannotHold(
        field,
        type,
        "a 64-bit ID",
        "Make it Long, long, String or BigInteger. An Integer can draw from a segment or sequence,"
            + " and a UUID from 'uuid', named with @IdFrom or @GeneratedId.");
  }

  private static int narrow(long id, String field) {
    if (id > Integer.MAX_VALUE) {
      throw new IllegalStateException(
          "%s is an Integer, which ends at %s, but its next ID is %s. Make it a Long."
              .formatted(field, Integer.MAX_VALUE, id));
    }
    return (int) id;
  }

  private static IdSetupException cannotHold(
      String field, Class<?> type, String what, String action) {
    return new IdSetupException(
        "%s is of type %s, which cannot hold %s.".formatted(field, type.getSimpleName(), what),
        action);
  }
}
