package io.idgen.internal.support;

import io.idgen.Digits;
import io.idgen.IdFormat;
import io.idgen.IdGenerator;
import io.idgen.IdSetupException;
import java.util.regex.Pattern;

/** Checks of settings and arguments whose errors give the value, the limit and the property. */
public final class Checks {

  /** Narrow on purpose: a stray quote or another encoding would name a second, separate pool. */
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._:-]{0,63}");

  private Checks() {}

  /** Returns a namespace or a generator's name if it is valid. */
  public static String name(String what, String value) {
    if (!NAME.matcher(value).matches()) {
      throw new IdSetupException(
          "%s is '%s', which is not a valid name.".formatted(what, value),
          "Use 1 to 64 ASCII letters, digits and . _ : - without quotes or spaces, and begin with a"
              + " letter or digit.");
    }
    return value;
  }

  /** Returns the text form that a generator's settings give. */
  public static IdFormat format(String properties, Digits digits, String prefix) {
    try {
      return IdFormat.of(digits).withPrefix(prefix.strip());
    } catch (IllegalArgumentException e) {
      throw new IdSetupException(
          "%s.prefix is '%s'.".formatted(properties, prefix.strip()), e.getMessage() + ".");
    }
  }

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
