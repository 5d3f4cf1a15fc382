package io.idgen.internal.counter;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.idgen.IdSetupException;
import io.idgen.IdUnavailableException;
import java.nio.ByteBuffer;
import org.bouncycastle.crypto.fpe.FPEFF1Engine;
import org.bouncycastle.crypto.params.FPEParameters;
import org.bouncycastle.crypto.params.KeyParameter;

/**
 * Maps the numbers of one width onto themselves with FF1 (NIST SP 800-38G). The map is one-to-one,
 * so scrambled numbers are as unique as the counted ones. The tweak is a stored format.
 */
final class Scrambler {

  /** FF1 is defined for a million values and more. */
  private static final int NARROWEST = 6;

  private final byte[] secret;

  Scrambler(byte[] secret) {
    this.secret = secret.clone();
    requireCipher("A serial's running period is scrambled, but ");
  }

  static void requireUsable(String properties, int width, Stride stride, boolean gapless) {
    String set = properties + ".scramble is true, but ";
    if (width < NARROWEST) {
      throw new IdSetupException(
          set + "width is " + width + ".", "Set width to " + NARROWEST + " or more.");
    }
    if (stride.width() > 1) {
      throw new IdSetupException(
          set + "stride is " + stride.width() + ": the sites' scrambled numbers would meet.",
          "Remove stride and offset, and give each site its own prefix.");
    }
    if (gapless) {
      throw new IdSetupException(
          set + "so is gapless: scrambled numbers are not consecutive.", "Remove one of the two.");
    }
    requireCipher(set);
  }

  private static void requireCipher(String reason) {
    try {
      Cipher.encrypt(new byte[16], new byte[0], new byte[NARROWEST]);
    } catch (LinkageError missing) {
      throw new IdSetupException(
          reason + "Bouncy Castle's FF1 cipher is not on the class path.",
          "Add org.bouncycastle:bcprov-jdk18on, in place of any older bcprov.",
          missing);
    }
  }

  /** Returns as many digits, which depend on the period and the key too. */
  String scramble(String number, long periodBase, String key) {
    if (number.length() < NARROWEST) {
      throw new IdUnavailableException(
          "This period is scrambled, which needs a width of " + NARROWEST + " until it ends.");
    }
    byte[] text = key.getBytes(UTF_8);
    byte[] tweak = ByteBuffer.allocate(8 + text.length).putLong(periodBase).put(text).array();
    byte[] digits = new byte[number.length()];
    for (int i = 0; i < digits.length; i++) {
      digits[i] = (byte) (number.charAt(i) - '0');
    }
    StringBuilder scrambled = new StringBuilder(digits.length);
    for (byte digit : Cipher.encrypt(secret, tweak, digits)) {
      scrambled.append((char) ('0' + digit));
    }
    return scrambled.toString();
  }

  /** The only class that needs Bouncy Castle, which is optional. */
  static final class Cipher {

    private Cipher() {}

    static byte[] encrypt(byte[] secret, byte[] tweak, byte[] digits) {
      FPEFF1Engine engine = new FPEFF1Engine();
      engine.init(true, new FPEParameters(new KeyParameter(secret), 10, tweak));
      byte[] result = new byte[digits.length];
      engine.processBlock(digits, 0, digits.length, result, 0);
      return result;
    }
  }
}
