package io.idgen.internal.counter;

import io.idgen.IdSetupException;
import io.idgen.internal.support.Wait;
import io.idgen.support.StoreKey;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.time.Instant;
import java.time.ZoneId;

/**
 * What all instances of a serial must agree on: its zone, its pattern and width, its secret, and
 * which periods are scrambled. Each is kept as a {@link WriteOnce} value beside the serial's own
 * counter, or for the periods in the same way.
 *
 * <p>{@link Periods} calls it from one thread at a time.
 */
final class SerialRecords {

  private static final int WIDTH_BITS = 5;
  private static final int SECRET_PARTS = 4;
  private static final long SCRAMBLED = 1;

  /** A period's record is advanced by this much, which keeps the bit {@code SCRAMBLED}. */
  private static final long PERIOD_COUNT = 2;

  /** The latest period that any instance has opened: some value inside it, and its mode. */
  record Opened(long value, boolean scrambled) {}

  private final StoreKey name;
  private final StoreKey counter;
  private final SerialFormat format;
  private final CounterClient client;

  /** The parts of the secret that this process knows, or zeros. Never log them. */
  private final long[] secret = new long[SECRET_PARTS];

  SerialRecords(StoreKey name, StoreKey counter, SerialFormat format, CounterClient client) {
    this.name = name;
    this.counter = counter;
    this.format = format;
    this.client = client;
  }

  /** Records the settings, or refuses them if they differ in a way that could repeat or misdate. */
  void requireSameSettings(Instant now) {
    if (format.pattern().hasDate()) {
      requireSameZone(now);
    }
    // Digits at the end of a prefix do not set its serials apart: they could be read as the date.
    String prefix = Digest.hex(format.prefix().replaceAll("[0-9]+$", "")).substring(0, 8);
    long pattern = Digest.number(format.pattern().canonical());
    long recorded =
        WriteOnce.agree(
            client, beside(name, "format" + prefix), pattern << WIDTH_BITS | format.width());
    String action =
        "Set it back, or change %s.prefix as well, in more than its last digits."
            .formatted(format.properties());
    if (recorded >>> WIDTH_BITS != pattern) {
      throw new IdSetupException(
          ("%s.date-pattern is '%s', but the prefix <%s> has been used with another pattern, so"
                  + " new serials could spell old ones.")
              .formatted(format.properties(), format.pattern().text(), format.prefix()),
          action);
    }
    long width = recorded % (1 << WIDTH_BITS);
    if (width != format.width() && format.keyRunsIntoNumber()) {
      throw new IdSetupException(
          ("%s.width is %s, but was %s. Only digits follow {key}, so one key's serials could spell"
                  + " another's.")
              .formatted(format.properties(), format.width(), width),
          action);
    }
  }

  private void requireSameZone(Instant now) {
    StoreKey key = beside(name, "zone");
    long own = Zones.code(format.zone());
    long code = WriteOnce.agree(client, key, own);
    ZoneId recorded = code == own ? format.zone() : Zones.withCode(code);
    if (recorded == null || !Zones.agreeFrom(now, recorded, format.zone())) {
      throw new IdSetupException(
          ("%s.zone, which defaults to the JVM's zone, is %s here, but this serial has been dated"
                  + " in %s. With both, dates would jump.")
              .formatted(
                  format.properties(),
                  format.zone(),
                  recorded != null ? recorded : "a zone that this JVM does not know"),
          ("Set %s.zone to %s. To move the serial to another zone, stop all its instances, delete"
                  + " the counter '%s' (in a table, %s) and no other, and start them again.")
              .formatted(
                  format.properties(),
                  recorded != null ? recorded : "that of the other instances",
                  key.name(),
                  key.encoded()));
    }
  }

  /**
   * Opens the period that begins at {@code base}, unless it or a later one is open. The first
   * instance to get here decides for all whether the period is scrambled, because a scrambled
   * number could equal a plain one. It claims a copy in the fast store first, so all instances
   * propose the same mode, even to a durable store that loses the first proposal.
   */
  Opened open(long base, Wait wait) {
    StoreKey key = beside(counter, "period");
    long copy = client.mark(key);
    if (copy <= base) {
      long mode = format.scramble() && !mayBePlain(key, base, wait) ? SCRAMBLED : 0;
      copy = WriteOnce.firstClaimed(client, key, base, base + mode + PERIOD_COUNT);
    }
    long latestBase = copy >>> Periods.NUMBER_BITS << Periods.NUMBER_BITS;
    return propose(key, latestBase + copy % PERIOD_COUNT, wait);
  }

  /** Writes an open period's mode and secret again, where a store has lost them. */
  void keep(long base, boolean scrambled, Wait wait) {
    propose(beside(counter, "period"), base + (scrambled ? SCRAMBLED : 0), wait);
    if (scrambled) {
      secret();
    }
  }

  private Opened propose(StoreKey key, long proposal, Wait wait) {
    long value = client.advance(key, proposal, PERIOD_COUNT, wait).last();
    client.raiseMark(key, value);
    return new Opened(value, value % PERIOD_COUNT == SCRAMBLED);
  }

  /** Earlier versions open no period, and write plain numbers. */
  private boolean mayBePlain(StoreKey period, long base, Wait wait) {
    long counted = read(counter, wait);
    return counted > base || (counted > 0 && read(period, wait) == 0);
  }

  /** Returns the secret, which is made on first use. It also restores a copy that a store lost. */
  byte[] secret() {
    ByteBuffer bytes = ByteBuffer.allocate(SECRET_PARTS * Integer.BYTES);
    for (int i = 0; i < SECRET_PARTS; i++) {
      long proposal = secret[i] != 0 ? secret[i] : new SecureRandom().nextLong(1L << 32, 1L << 33);
      secret[i] = WriteOnce.agreeInBoth(client, beside(name, "secret" + i), proposal);
      bytes.putInt((int) secret[i]);
    }
    return bytes.array();
  }

  /** Where a store cannot just read, this adds a count that changes no period's mode. */
  private long read(StoreKey key, Wait wait) {
    return client
        .callDurable(wait, store -> store.raise(key, 0))
        .orElseGet(() -> client.advance(key, 0, PERIOD_COUNT, wait).after());
  }

  /** Returns the name of a counter that belongs to another. No generator's name has an @. */
  static StoreKey beside(StoreKey owner, String suffix) {
    return new StoreKey(owner.namespace(), owner.name() + "@@" + suffix);
  }
}
