package io.idgen.uuid;

import java.time.InstantSource;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Gives UUIDs, which need no store. Any number of threads may call at once.
 *
 * <p>Each millisecond's first version 7 UUID is random, and the rest count up from it. A
 * millisecond is published before it is used, and only a later one replaces it. That keeps the
 * order when the clock steps back, and when two threads read the clock on either side of a tick.
 */
public final class Uuids {

  /** Cleared in a millisecond's first UUID, so that counting cannot carry into the variant. */
  private static final long TOP_RANDOM_BIT = 1L << 61;

  private static final long VERSION_7 = 0x7000;
  private static final long RANDOM_BITS_AFTER_VERSION = 0x0FFF;

  private final InstantSource clock;
  private final AtomicReference<Millisecond> latest =
      new AtomicReference<>(new Millisecond(Long.MIN_VALUE, 0, new AtomicLong()));

  /** Makes a generator on the system's clock. */
  public Uuids() {
    this(InstantSource.system());
  }

  Uuids(InstantSource clock) {
    this.clock = clock;
  }

  /**
   * Returns a time-ordered UUID. A call that starts after another has returned gets a larger one,
   * also when the clock steps back. Its neighbours can be guessed, so it is no secret.
   */
  @SuppressWarnings("NullAway") // The reference never holds null.
  public UUID v7() {
    long now = clock.millis();
    Millisecond current = latest.get();
    if (now > current.time()) {
      current = latest.accumulateAndGet(Millisecond.at(now), Millisecond::later);
    }
    return new UUID(current.high(), current.low().getAndIncrement());
  }

  /** Returns a UUID of 122 bits from a {@link java.security.SecureRandom}. */
  public UUID v4() {
    return UUID.randomUUID();
  }

  private record Millisecond(long time, long high, AtomicLong low) {

    static Millisecond at(long time) {
      // Version 4 has the same variant, and is random wherever version 7 is.
      UUID random = UUID.randomUUID();
      long high =
          (time << 16) | VERSION_7 | (random.getMostSignificantBits() & RANDOM_BITS_AFTER_VERSION);
      long low = random.getLeastSignificantBits() & ~TOP_RANDOM_BIT;
      return new Millisecond(time, high, new AtomicLong(low));
    }

    Millisecond later(Millisecond other) {
      return other.time > time ? other : this;
    }
  }
}
