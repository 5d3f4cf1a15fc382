package io.idgen;

import io.idgen.support.StoreKey;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * All generators by name. Names match as Spring's property names do: letter case, dashes and
 * underscores make no difference.
 */
public final class IdGenerators {

  /** The name of the generator that {@code idgen.snowflake} configures. */
  public static final String DEFAULT = "default";

  private final Map<String, Object> byName;
  private final Map<String, Object> byCanonicalName = new HashMap<>();

  /** Takes each {@link IdGenerator} and {@link SerialGenerator} under its configured name. */
  public IdGenerators(Map<String, ?> generators) {
    byName = Collections.unmodifiableMap(new TreeMap<>(generators));
    byName.forEach((name, generator) -> byCanonicalName.put(StoreKey.canonical(name), generator));
  }

  /**
   * Returns the generator of numbers with this name.
   *
   * @throws IllegalArgumentException if there is none; the message lists the known names
   */
  public IdGenerator get(String name) {
    return require(name, IdGenerator.class);
  }

  /**
   * Returns the generator of serial numbers with this name.
   *
   * @throws IllegalArgumentException if there is none; the message lists the known names
   */
  public SerialGenerator serial(String name) {
    return require(name, SerialGenerator.class);
  }

  /** Returns the generator with this name, if there is one and it is of this type. */
  public <T> Optional<T> find(String name, Class<T> type) {
    Object generator = byName.get(name);
    return Optional.ofNullable(
            generator != null ? generator : byCanonicalName.get(StoreKey.canonical(name)))
        .filter(type::isInstance)
        .map(type::cast);
  }

  /** Returns the generators of this type, sorted by name. */
  public <T> Map<String, T> ofType(Class<T> type) {
    Map<String, T> found = new TreeMap<>();
    byName.forEach((name, generator) -> {
      if (type.isInstance(generator)) {
        found.put(name, type.cast(generator));
      }
    });
    return found;
  }

  private <T> T require(String name, Class<T> type) {
    return find(name, type)
        .orElseThrow(() ->
            new IllegalArgumentException(
                "No %s is named '%s'. Known: %s. Add it under idgen.generators."
                    .formatted(type.getSimpleName(), name, ofType(type).keySet())));
  }
}
