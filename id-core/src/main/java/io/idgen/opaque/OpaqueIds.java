package io.idgen.opaque;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.idgen.IdSetupException;
import java.nio.ByteBuffer;
import java.security.Key;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

/**
 * Maps IDs to 22 URL-safe characters and back. Without a key, the text shows neither order, time
 * nor volume, and a guess is accepted once in 2^65 tries for each key.
 *
 * <p>The text is one AES-256 block of the ID and 64 check bits, which is a stored format. An ID has
 * exactly one text under each key and scope. Any number of threads may call at once.
 */
public final class OpaqueIds {

  private static final int LENGTH = 22;
  private static final Base64.Encoder BASE64 = Base64.getUrlEncoder().withoutPadding();

  /** The last character holds two bits. Decoders ignore its other four, so 15 others would pass. */
  private static final String LAST_CHARACTERS = "AQgw";

  /** Narrow, so that stray quotes or a placeholder that was never filled do not become a key. */
  private static final Pattern KEY = Pattern.compile("[A-Za-z0-9+/=_-]{32,}");

  private final BlockCipher encryptor;
  private final List<BlockCipher> decryptors;
  private final long check;

  /**
   * Makes a mapping that encodes with the first key and decodes with all.
   *
   * @param keys random secrets of at least 32 characters in base64 or hex
   * @throws IdSetupException if there is no key or one is malformed; the message shows none
   */
  public OpaqueIds(List<String> keys) {
    if (keys.isEmpty()) {
      throw badKeys("idgen.opaque.keys is empty.");
    }
    List<Key> derived = IntStream.range(0, keys.size()).mapToObj(i -> derive(keys, i)).toList();
    encryptor = new BlockCipher(Cipher.ENCRYPT_MODE, derived.get(0));
    decryptors = derived.stream().map(key -> new BlockCipher(Cipher.DECRYPT_MODE, key)).toList();
    check = 0;
  }

  private OpaqueIds(OpaqueIds keys, long check) {
    encryptor = keys.encryptor;
    decryptors = keys.decryptors;
    this.check = check;
  }

  /**
   * Returns a mapping on the same keys whose texts no other scope accepts, so that the text of
   * order 42 does not open invoice 42. Keep the result rather than call this for each ID.
   */
  public OpaqueIds scoped(String scope) {
    return new OpaqueIds(this, ByteBuffer.wrap(sha256(scope)).getLong());
  }

  /**
   * Returns the public text of an ID.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public String encode(long id) {
    if (id < 0) {
      throw new IllegalArgumentException("An ID is never negative, but got " + id);
    }
    byte[] block = ByteBuffer.allocate(BlockCipher.BLOCK).putLong(id).putLong(check).array();
    return BASE64.encodeToString(encryptor.apply(block));
  }

  /** Returns the ID behind a text, or nothing if no key of this mapping made the text. */
  public OptionalLong decode(String text) {
    if (text.length() != LENGTH || LAST_CHARACTERS.indexOf(text.charAt(LENGTH - 1)) < 0) {
      return OptionalLong.empty();
    }
    byte[] block;
    try {
      block = Base64.getUrlDecoder().decode(text);
    } catch (IllegalArgumentException strayCharacter) {
      return OptionalLong.empty();
    }
    for (BlockCipher decryptor : decryptors) {
      ByteBuffer plain = ByteBuffer.wrap(decryptor.apply(block));
      long id = plain.getLong();
      if (plain.getLong() == check && id >= 0) {
        return OptionalLong.of(id);
      }
    }
    return OptionalLong.empty();
  }

  private static Key derive(List<String> keys, int index) {
    String key = keys.get(index).strip();
    if (!KEY.matcher(key).matches()) {
      throw badKeys(
          ("idgen.opaque.keys[%s] is shorter than 32 characters, or has others than letters, digits"
                  + " and + / = _ - (quotes, say, or a placeholder whose variable is not set).")
              .formatted(index));
    }
    return new SecretKeySpec(sha256(key), "AES");
  }

  private static byte[] sha256(String text) {
    try {
      return MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("This JVM offers no SHA-256", e);
    }
  }

  private static IdSetupException badKeys(String description) {
    return new IdSetupException(description, "Make a key with: openssl rand -base64 32");
  }
}
