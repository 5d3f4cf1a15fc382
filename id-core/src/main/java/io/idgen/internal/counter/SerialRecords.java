package io.idgen.internal.counter;

import io.idgen.IdSetupException;
import io.idgen.counter.CounterRange;
import io.idgen.internal.support.Wait;
import io.idgen.support.StoreKey;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.time.Instant;
import java.time.ZoneId;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * What all instances of a serial must agree on: its zone, its pattern and width, its secret, and
 * which periods are scrambled. Each is kept as a {@link WriteOnce} value beside the serial's own
 * counter, or for the periods in the same way.
 *
 * <p>{@link Periods} opens and keeps periods from one thread at a time.
 */
final class SerialRecords {

  private static final int WIDTH_BITS = 5;
  private static final int SECRET_PARTS = 4;
  private static final long SCRAMBLED = 1;

  /** A period's record is advanced by this much, which keeps the bit {@code SCRAMBLED}. */
  private static final long PERIOD_COUNT = 2;

  /** A period that an instance has opened, and its mode. */
  record Opened(long base, boolean scrambled) {

    /** Reads a value of the periods' record. */
    static Opened of(long value) {
      return new Opened(
          value >>> Periods.NUMBER_BITS << Periods.NUMBER_BITS, value % PERIOD_COUNT == SCRAMBLED);
    }

    long value() {
      return base + (scrambled ? SCRAMBLED : 0);
    }

    /** Returns what the first instance to open it claims in the fast store. */
    CounterRange range() {
      return new CounterRange(base, value() + PERIOD_COUNT);
    }
  }

  private final StoreKey name;
  private final StoreKey counter;
  private final StoreKey zoneKey;
  private final StoreKey periodKey;
  private final SerialFormat format;
  private final CounterClient client;

  /** The parts of the secret that this process knows, or zeros. Never log them. */
  private final AtomicLongArray secret = new AtomicLongArray(SECRET_PARTS);

  SerialRecords(StoreKey name, StoreKey counter, SerialFormat format, CounterClient client) {
    this.name = name;
    this.counter = counter;
    this.format = format;
    this.client = client;
    zoneKey = beside(name, "zone");
    periodKey = beside(counter, "period");
  }

  /** Records the settings, or refuses them if they differ in a way that could repeat or misdate. */
  void requireSameSettings(Instant now) {
    if (format.pattern().hasDate()) {
      requireSameZone(now);
    }
    long recorded = agreeOnFormat();
    String action =
        "Set it back, or change %s.prefix as well, in more than its last digits."
            .formatted(format.properties());
    if (recorded >>> WIDTH_BITS != patternDigest()) {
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

  private long agreeOnFormat() {
    // Digits at the end of a prefix do not set its serials apart: they could be read as the date.
    String prefix = Digest.hex(format.prefix().replaceAll("[0-9]+$", "")).substring(0, 8);
    return WriteOnce.agree(
        client, beside(name, "format" + prefix), patternDigest() << WIDTH_BITS | format.width());
  }

  private long patternDigest() {
    return Digest.number(format.pattern().canonical());
  }

  private long agreeOnZone() {
    return WriteOnce.agree(client, zoneKey, Zones.code(format.zone()));
  }

  private void requireSameZone(Instant now) {
    long code = agreeOnZone();
    ZoneId recorded = code == Zones.code(format.zone()) ? format.zone() : Zones.withCode(code);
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
                  zoneKey.name(),
                  zoneKey.encoded()));
    }
  }

  /**
   * Opens the period that begins at {@code base}, unless it or a later one is open. The first
   * instance to get here decides for all whether the period is scrambled, because a scrambled
   * number could equal a plain one. It claims a copy in the fast store first, so all instances
   * propose the same mode, even to a durable store that loses the first proposal.
   */
  Opened open(long base, Wait wait) {
    long copy = client.mark(periodKey);
    if (copy <= base) {
      Opened own = new Opened(base, format.scramble() && !mayBePlain(base, wait));
      copy = WriteOnce.firstClaimed(client, periodKey, own.range());
    }
    return propose(Opened.of(copy), wait);
  }

  /** Writes an open period's mode and secret and the settings again, after a loss of data. */
  void keep(Opened period, Wait wait) {
    propose(period, wait);
    if (period.scrambled()) {
      secret();
    }
    // Where a store cannot just read, each agreement uses up some of the record's range.
    if (client.callDurable(wait, store -> store.raise(counter, 0)).isPresent()) {
      agreeOnFormat();
      if (format.pattern().hasDate()) {
        agreeOnZone();
      }
    }
  }

  /**
   * Writes the copies that the fast store has missed or lost, and corrects a mode that it was told
   * but the durable store was not. Any thread may call this.
   */
  void checkCopies(Opened period, Wait wait) {
    long copy = client.claimUnwatched(periodKey, period.range());
    if (copy > 0 && Opened.of(copy).equals(new Opened(period.base(), !period.scrambled()))) {
      propose(period, wait);
    }
    for (int i = 0; period.scrambled() && i < SECRET_PARTS; i++) {
      client.claimUnwatched(secretKey(i), new CounterRange(0, secret.get(i)));
    }
  }

  private Opened propose(Opened period, Wait wait) {
    long value = client.advance(periodKey, period.value(), PERIOD_COUNT, wait).last();
    client.raiseMark(periodKey, value);
    return Opened.of(value);
  }

  /** Earlier versions open no period, and write plain numbers. */
  private boolean mayBePlain(long base, Wait wait) {
    long counted = read(counter, wait);
    return Math.max(counted, client.mark(counter)) > base
        || (counted > 0 && read(periodKey, wait) == 0);
  }

  /** Returns the secret, which is made on first use. It also restores a copy that a store lost. */
  byte[] secret() {
    ByteBuffer bytes = ByteBuffer.allocate(SECRET_PARTS * Integer.BYTES);
    for (int i = 0; i < SECRET_PARTS; i++) {
      long known = secret.get(i);
      long proposal = known != 0 ? known : new SecureRandom().nextLong(1L << 32, 1L << 33);
      secret.set(i, WriteOnce.agreeInBoth(client, secretKey(i), proposal));
      bytes.putInt((int) secret.get(i));
    }
    return bytes.array();
  }

  private StoreKey secretKey(int part) {
    return beside(name, "secret" + part);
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
