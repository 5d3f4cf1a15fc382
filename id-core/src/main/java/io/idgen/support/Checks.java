package io.idgen.support;

import io.idgen.IdGenerator;
import io.idgen.IdSetupException;

/** Checks of settings and arguments whose errors give the value, the limit and the property. */
public final class Checks {

  private Checks() {}

  /** Returns a setting's value if it lies from {@code min} to {@code max}. */
  public static long inRange(String property, long value, long min, long max) {
    if (value < min || value > max) {
      throw new IdSetupException(
          "%s is %s, outside its range of %s to %s.".formatted(property, value, min, max),
          "Set %s to a value from %s to %s.".formatted(property, min, max));
    }
    return value;
  }

  /** Returns the array for one call of {@link IdGenerator#nextIds}. */
  public static long[] newBatch(int count) {
    if (count < 0 || count > IdGenerator.MAX_BATCH) {
      throw new IllegalArgumentException(
          "nextIds was asked for %s IDs, but its count must be from 0 to %s"
              .formatted(count, IdGenerator.MAX_BATCH));
    }
    return new long[count];
  }
}
