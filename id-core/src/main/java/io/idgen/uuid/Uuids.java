package io.idgen.uuid;

import com.fasterxml.uuid.Generators;
import com.fasterxml.uuid.impl.RandomBasedGenerator;
import com.fasterxml.uuid.impl.TimeBasedEpochRandomGenerator;
import java.time.InstantSource;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Gives UUIDs, which need no store. Any number of threads may call at once.
 *
 * <p>The library's version 7 falls out of order when the clock steps back, and when two threads
 * read the clock on either side of a tick. So it only makes each millisecond's first UUID, and the
 * rest count up from that. A millisecond is published before it is used, and only a later one
 * replaces it.
 */
public final class Uuids {

  /** Cleared in a millisecond's first UUID, so that counting cannot carry into the variant. */
  private static final long TOP_RANDOM_BIT = 1L << 61;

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
    return Library.V4.generate();
  }

  private record Millisecond(long time, long high, AtomicLong low) {

    static Millisecond at(long time) {
      UUID first = Library.V7.construct(time);
      long low = first.getLeastSignificantBits() & ~TOP_RANDOM_BIT;
      return new Millisecond(time, first.getMostSignificantBits(), new AtomicLong(low));
    }

    Millisecond later(Millisecond other) {
      return other.time > time ? other : this;
    }
  }

  /** Loaded at the first call, since seeding would slow the start of every application. */
  private static final class Library {
    static final RandomBasedGenerator V4 = Generators.randomBasedGenerator();
    static final TimeBasedEpochRandomGenerator V7 = Generators.timeBasedEpochRandomGenerator();
  }
}
