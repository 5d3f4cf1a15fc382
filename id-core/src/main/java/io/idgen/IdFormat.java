package io.idgen;

import java.util.regex.Pattern;

/** A text form of IDs, with an optional prefix. Every form parses back. */
public final class IdFormat {

  /** Decimal digits without padding. */
  public static final IdFormat DECIMAL = new IdFormat(Digits.DECIMAL, "");

  /** 13 characters of Crockford's base32, which sort as the numbers do. Parses either case. */
  public static final IdFormat BASE32 = new IdFormat(Digits.BASE32, "");

  /**
   * 11 characters of {@code 0-9A-Za-z}, which sort as the numbers do when compared by bytes. Two
   * IDs can differ in letter case alone, so a column that holds them needs a binary collation.
   */
  public static final IdFormat BASE62 = new IdFormat(Digits.BASE62, "");

  private static final Pattern PREFIX = Pattern.compile("[A-Za-z0-9_.:-]{0,32}");

  private final Digits digits;
  private final String prefix;

  private IdFormat(Digits digits, String prefix) {
    this.digits = digits;
    this.prefix = prefix;
  }

  /** Returns the form of these digits, without a prefix. */
  public static IdFormat of(Digits digits) {
    return new IdFormat(digits, "");
  }

  /**
   * Returns this form with a prefix such as {@code usr_}.
   *
   * @throws IllegalArgumentException unless it is at most 32 ASCII letters, digits and {@code _.:-}
   */
  public IdFormat withPrefix(String prefix) {
    if (!PREFIX.matcher(prefix).matches()) {
      throw new IllegalArgumentException(
          "A prefix is at most 32 ASCII letters, digits and _ . : - without quotes or spaces");
    }
    return new IdFormat(digits, prefix);
  }

  /**
   * Writes an ID.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public String format(long id) {
    if (id < 0) {
      throw new IllegalArgumentException("An ID is never negative, but got " + id);
    }
    return digits.write(prefix, id);
  }

  /**
   * Reads an ID back.
   *
   * @throws IllegalArgumentException for a wrong prefix or length, a stray character, or a value
   *     above {@link Long#MAX_VALUE}
   */
  public long parse(String text) {
    if (!text.startsWith(prefix)) {
      throw digits.invalid(text, "it does not start with '" + prefix + "'");
    }
    return digits.read(text, prefix.length());
  }

  @Override
  public String toString() {
    return prefix.isEmpty() ? digits.toString() : digits + " after '" + prefix + "'";
  }
}
