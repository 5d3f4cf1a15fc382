package io.idgen.opaque;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.util.concurrent.atomic.AtomicReferenceArray;
import javax.crypto.Cipher;

/**
 * AES on single blocks, in one direction under one key. A {@link Cipher} is slow to make and not
 * safe to share, so a thread takes one out of a slot and puts it back. A thread-local would make
 * one for each virtual thread.
 */
final class BlockCipher {

  static final int BLOCK = 16;

  private static final int SLOTS = 32;

  /** Keeps the slots on separate cache lines. */
  private static final int SPACING = 16;

  private final AtomicReferenceArray<Cipher> idle = new AtomicReferenceArray<>(SLOTS * SPACING);
  private final int mode;
  private final Key key;

  BlockCipher(int mode, Key key) {
    this.mode = mode;
    this.key = key;
  }

  byte[] apply(byte[] block) {
    int slot = (int) (Thread.currentThread().getId() % SLOTS) * SPACING;
    try {
      Cipher cipher = idle.getAndSet(slot, null);
      if (cipher == null) {
        cipher = Cipher.getInstance("AES/ECB/NoPadding");
        cipher.init(mode, key);
      }
      byte[] result = new byte[BLOCK];
      cipher.doFinal(block, 0, BLOCK, result);
      idle.setRelease(slot, cipher);
      return result;
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("This JVM offers no AES-256", e);
    }
  }
}
