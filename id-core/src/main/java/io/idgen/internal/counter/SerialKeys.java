package io.idgen.internal.counter;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.idgen.support.StoreKey;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The counts of a serial's keys. Only the stores hold numbers, so a key that is evicted here loses
 * none, and costs one read when it comes back.
 */
final class SerialKeys {

  static final int CACHED = 20_000;
  private static final int LONGEST = 64;

  /** A lone surrogate has no UTF-8 of its own. */
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}]");

  private final StoreKey counter;
  private final Function<StoreKey, Numbers> factory;
  private final Cache<String, Numbers> counts =
      Caffeine.newBuilder().maximumSize(CACHED).executor(Runnable::run).build();

  SerialKeys(StoreKey counter, Function<StoreKey, Numbers> factory) {
    this.counter = counter;
    this.factory = factory;
  }

  Numbers of(@Nullable String key) {
    if (key == null || key.length() > 2 * LONGEST) {
      throw refused(key);
    }
    return Objects.requireNonNull(counts.get(key, this::create));
  }

  /**
   * Stores ignore case, dashes and underscores in a name, and limit its length. So a key is stored
   * under 128 bits of its digest, which is a stored format.
   */
  private Numbers create(String key) {
    if (key.isBlank() || length(key) > LONGEST || UNPRINTABLE.matcher(key).find()) {
      throw refused(key);
    }
    return factory.apply(SerialRecords.beside(counter, Digest.hex(key).substring(0, 32)));
  }

  /** Leaves the key out of the message, since it is somebody's input and may go to a log. */
  private static IllegalArgumentException refused(@Nullable String key) {
    String what =
        key == null || key.isBlank()
            ? "is empty"
            : length(key) > LONGEST ? "has " + length(key) : "holds one that is not printable";
    return new IllegalArgumentException(
        "A serial's key must have 1 to %s printable characters, but this one %s"
            .formatted(LONGEST, what));
  }

  private static int length(String key) {
    return key.codePointCount(0, key.length());
  }
}
