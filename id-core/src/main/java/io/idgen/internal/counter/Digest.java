package io.idgen.internal.counter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** SHA-256 of a text's UTF-8, by which any text fits into a counter's name or value. */
final class Digest {

  private Digest() {}

  static String hex(String text) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JVM has SHA-256", e);
    }
  }

  /** Returns the first 32 bits, plus one so that it is never 0. */
  static long number(String text) {
    return Long.parseLong(hex(text), 0, 8, 16) + 1;
  }
}
