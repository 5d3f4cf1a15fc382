package io.idgen.jackson;

/** What a JavaScript number can hold. */
final class JavaScript {

  /** The name of the Jackson module that writes for JavaScript. */
  static final String MODULE_NAME = "idgen-large-longs";

  private static final long MAX_SAFE_INTEGER = (1L << 53) - 1;

  private JavaScript() {}

  static boolean mayRound(long value) {
    return value > MAX_SAFE_INTEGER || value < -MAX_SAFE_INTEGER;
  }
}
