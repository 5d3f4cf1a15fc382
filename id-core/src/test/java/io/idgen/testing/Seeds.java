package io.idgen.testing;

import java.util.OptionalLong;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/** Runs a simulation for many seeds: {@code -Dseeds=} sets how many, {@code -Dseed=} the first. */
public final class Seeds {

  private static final long FIRST = Long.getLong("seed", 0);
  private static final long COUNT = Long.getLong("seeds", 1_000);

  private Seeds() {}

  public static void runAll(LongConsumer schedule) {
    LongStream.range(FIRST, FIRST + COUNT)
        .parallel()
        .forEach(seed -> {
          try {
            schedule.accept(seed);
          } catch (RuntimeException | AssertionError e) {
            throw new AssertionError("To rerun: -Dseeds=1 -Dseed=" + seed + ": " + e, e);
          }
        });
  }

  /** Returns the first seed, of up to 20,000, that fails with this text in its message. */
  public static OptionalLong firstFailing(String text, LongConsumer schedule) {
    return LongStream.range(0, 20_000)
        .filter(seed -> {
          try {
            schedule.accept(seed);
            return false;
          } catch (AssertionError e) {
            return e.getMessage().contains(text);
          }
        })
        .findFirst();
  }
}
