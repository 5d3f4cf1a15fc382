package io.idgen;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Locale;

/** The digit systems behind {@link IdFormat}. Each alphabet is in ASCII order, so text sorts. */
@SuppressWarnings("ImmutableEnumChecker") // The tables are private and filled by the constructor.
public enum Digits {
  DECIMAL("0123456789", 1, 19) {
    @Override
    String write(String prefix, long id) {
      return prefix.isEmpty() ? Long.toString(id) : prefix + id;
    }
  },

  BASE32("0123456789ABCDEFGHJKMNPQRSTVWXYZ", 13, 13) {
    @Override
    long dropTwoDigits(long value) {
      return value >>> 10;
    }

    // Crockford's rules: either case, and the letters that people mistake for 0 and 1.
    @Override
    char normalise(char character) {
      char upper = Character.toUpperCase(character);
      return switch (upper) {
        case 'O' -> '0';
        case 'I', 'L' -> '1';
        default -> upper;
      };
    }
  },

  BASE62("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", 11, 11) {
    @Override
    long dropTwoDigits(long value) {
      return value / (62 * 62);
    }
  };

  private static final VarHandle TWO_BYTES =
      MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.BIG_ENDIAN);
  private static final int ASCII = 128;
  private static final int LONGEST_QUOTE = 64;

  private final byte[] alphabet;

  /** The two characters of each two-digit number, which halves the divisions. */
  private final short[] pairs;

  private final byte[] valueOf = new byte[ASCII];
  private final int minWidth;
  private final int width;

  Digits(String alphabet, int minWidth, int width) {
    this.alphabet = alphabet.getBytes(ISO_8859_1);
    this.minWidth = minWidth;
    this.width = width;
    pairs = new short[alphabet.length() * alphabet.length()];
    for (int i = 0; i < pairs.length; i++) {
      pairs[i] =
          (short)
              (alphabet.charAt(i / alphabet.length()) << 8
                  | alphabet.charAt(i % alphabet.length()));
    }
    Arrays.fill(valueOf, (byte) -1);
    for (int value = 0; value < alphabet.length(); value++) {
      valueOf[alphabet.charAt(value)] = (byte) value;
    }
  }

  /** Overridden with a constant divisor, which the compiler turns into a shift or a multiply. */
  long dropTwoDigits(long value) {
    return value / pairs.length;
  }

  char normalise(char character) {
    return character;
  }

  @SuppressWarnings("deprecation") // That constructor is exact for ASCII, and looks up no charset.
  String write(String prefix, long id) {
    int start = prefix.length();
    byte[] text = new byte[start + width];
    for (int i = 0; i < start; i++) {
      text[i] = (byte) prefix.charAt(i);
    }
    long rest = id;
    for (int i = text.length - 2; i > start; i -= 2) {
      long higher = dropTwoDigits(rest);
      TWO_BYTES.set(text, i, pairs[(int) (rest - higher * pairs.length)]);
      rest = higher;
    }
    text[start] = alphabet[(int) rest]; // Each width is odd.
    return new String(text, 0, 0, text.length);
  }

  long read(String text, int start) {
    int length = text.length() - start;
    if (length < minWidth || length > width) {
      String expected = minWidth == width ? "" + width : minWidth + " to " + width;
      throw invalid(text, "it has " + length + " digits instead of " + expected);
    }
    long id = 0;
    for (int i = start; i < text.length(); i++) {
      char character = text.charAt(i);
      int value = character < ASCII ? valueOf[normalise(character)] : -1;
      if (value < 0) {
        throw invalid(text, "'" + character + "' is not one of its digits");
      }
      if (id > (Long.MAX_VALUE - value) / alphabet.length) {
        throw invalid(text, "it is above " + Long.MAX_VALUE);
      }
      id = id * alphabet.length + value;
    }
    return id;
  }

  IllegalArgumentException invalid(String text, String reason) {
    String quote = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return new IllegalArgumentException("'" + quote + "' is not a " + this + " ID: " + reason);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
