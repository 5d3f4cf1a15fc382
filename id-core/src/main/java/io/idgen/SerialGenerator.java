package io.idgen;

import java.util.List;
import java.util.stream.Stream;

/** Gives serial numbers such as {@code ORD20270102000042}, in order across all processes. */
public interface SerialGenerator {

  /**
   * Returns a new serial number.
   *
   * @throws IdUnavailableException if none could be had within a bounded wait
   */
  String next();

  /**
   * Returns a new serial number from this key's own count. Keys are compared exactly.
   *
   * @throws IllegalArgumentException if the key is empty or too long
   * @throws UnsupportedOperationException if this generator does not count by key
   * @throws IdUnavailableException if none could be had within a bounded wait
   */
  default String next(String key) {
    throw new UnsupportedOperationException(
        "%s does not count by key: it does not implement next(String key)"
            .formatted(getClass().getName()));
  }

  /**
   * Returns {@code count} new serial numbers, in the order in which they were counted.
   *
   * @throws IllegalArgumentException if {@code count} is negative or too large
   * @throws IdUnavailableException if not all could be had; those already drawn are discarded
   */
  default List<String> nextBatch(int count) {
    return Stream.generate(this::next).limit(count).toList();
  }

  /** Does for a batch what {@link #next(String)} does for one number. */
  default List<String> nextBatch(String key, int count) {
    return Stream.generate(() -> next(key)).limit(count).toList();
  }
}
