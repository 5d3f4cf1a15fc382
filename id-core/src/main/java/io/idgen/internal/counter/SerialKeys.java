package io.idgen.internal.counter;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.idgen.support.StoreKey;
import java.util.Collections;
import java.util.Iterator;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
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

  /** Bounds what the check costs: with one every 5 s, 20 keys a second. */
  private static final int CHECKED_AT_ONCE = 100;

  /** A key's numbers, and whether its two records are to be compared. */
  private record Count(Numbers numbers, AtomicBoolean unchecked) {}

  private final StoreKey counter;
  private final CounterClient client;
  private final Function<StoreKey, Numbers> factory;
  private final Cache<String, Count> counts =
      Caffeine.newBuilder().maximumSize(CACHED).executor(Runnable::run).build();

  /** Where the last check stopped. */
  private Iterator<Count> cursor = Collections.emptyIterator();

  SerialKeys(StoreKey counter, CounterClient client, Function<StoreKey, Numbers> factory) {
    this.counter = counter;
    this.client = client;
    this.factory = factory;
  }

  /** Draws from a key's numbers, and has its records compared soon afterwards. */
  <T> T draw(@Nullable String key, Function<Numbers, T> draw) {
    if (key == null || key.length() > 2 * LONGEST) {
      throw refused(key);
    }
    Count count = Objects.requireNonNull(counts.get(key, this::create));
    T drawn = draw.apply(count.numbers());
    count.unchecked().set(true);
    return drawn;
  }

  /** Has the records of all keys compared, because a store has lost data. */
  void suspectAll() {
    counts.asMap().values().forEach(count -> count.unchecked().set(true));
  }

  /** Repairs the records of the next keys that were used since their last check. */
  synchronized void check() {
    if (!cursor.hasNext()) {
      cursor = counts.asMap().values().iterator();
    }
    for (int left = CHECKED_AT_ONCE; left > 0 && client.storesAnswer() && cursor.hasNext(); ) {
      Count count = cursor.next();
      if (count.unchecked().getAndSet(false)) {
        left--;
        client.quietly(count.numbers()::check);
        count.unchecked().compareAndSet(false, !client.storesAnswer());
      }
    }
  }

  /**
   * Stores ignore case, dashes and underscores in a name, and limit its length. So a key is stored
   * under 128 bits of its digest, which is a stored format.
   */
  private Count create(String key) {
    if (key.isBlank() || length(key) > LONGEST || UNPRINTABLE.matcher(key).find()) {
      throw refused(key);
    }
    StoreKey name = SerialRecords.beside(counter, Digest.hex(key).substring(0, 32));
    return new Count(factory.apply(name), new AtomicBoolean());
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
