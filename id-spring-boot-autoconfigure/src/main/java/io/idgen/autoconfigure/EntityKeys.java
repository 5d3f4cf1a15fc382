package io.idgen.autoconfigure;

import io.idgen.IdGenerator;
import io.idgen.IdGenerators;
import io.idgen.IdSetupException;
import io.idgen.SerialGenerator;
import io.idgen.snowflake.SnowflakeGenerator;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.util.ClassUtils;

/**
 * Fits a generator to the type of an entity's key, for MyBatis-Plus and Hibernate alike. An ID is
 * never cut short. Not for applications.
 */
public final class EntityKeys {

  private EntityKeys() {}

  /**
   * Returns a source of keys from the generator with this name.
   *
   * @param field the entity and its field, for messages
   * @throws IdSetupException if there is no such generator, or the type cannot hold its IDs
   */
  public static Supplier<Object> from(
      IdGenerators generators, String name, String field, Class<?> type) {
    Optional<IdGenerator> numbers = generators.find(name, IdGenerator.class);
    if (numbers.isPresent()) {
      return from(numbers.get(), field, type);
    }
    SerialGenerator serial =
        generators
            .find(name, SerialGenerator.class)
            .orElseThrow(
                () ->
                    new IdSetupException(
                        "%s asks for the generator '%s', but the known ones are %s."
                            .formatted(field, name, generators.ofType(Object.class).keySet()),
                        "Correct the name, or add it under idgen.generators."));
    if (type != String.class) {
      throw tooNarrow(field, type, "a serial number", "Make it a String.");
    }
    return serial::next;
  }

  /**
   * Returns a source of keys from this generator.
   *
   * @param field the entity and its field, for messages
   * @throws IdSetupException if the type cannot hold its IDs
   */
  public static Supplier<Object> from(IdGenerator generator, String field, Class<?> type) {
    Class<?> boxed = ClassUtils.resolvePrimitiveIfNecessary(type);
    if (boxed.isAssignableFrom(Long.class)) {
      return generator::nextId;
    } else if (boxed == String.class) {
      return generator::nextIdString;
    } else if (boxed == BigInteger.class) {
      return () -> BigInteger.valueOf(generator.nextId());
    } else if (boxed == BigDecimal.class) {
      return () -> BigDecimal.valueOf(generator.nextId());
    } else if (boxed == Integer.class && !(generator instanceof SnowflakeGenerator)) {
      return () -> narrow(generator.nextId(), field);
    }
    throw tooNarrow(
        field,
        type,
        "a 64-bit ID",
        "Make it Long, long, String or BigInteger. An Integer can draw from a segment or sequence,"
            + " named with @IdFrom or @GeneratedId.");
  }

  private static int narrow(long id, String field) {
    if (id > Integer.MAX_VALUE) {
      throw new IllegalStateException(
          "%s is an Integer, which ends at %s, but its next ID is %s. Make it a Long."
              .formatted(field, Integer.MAX_VALUE, id));
    }
    return (int) id;
  }

  private static IdSetupException tooNarrow(
      String field, Class<?> type, String what, String action) {
    return new IdSetupException(
        "%s is of type %s, which cannot hold %s.".formatted(field, type.getSimpleName(), what),
        action);
  }
}
