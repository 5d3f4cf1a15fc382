package io.idgen.internal.support;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.idgen.IdSetupException;
import java.util.function.Supplier;

/** A generator's first contact with its store, where a lasting failure stops the start. */
public final class Startup {

  /** A cold client may need more than one deadline, and a sidecar may need a moment. */
  private static final int MIN_ATTEMPTS = 3;

  private static final long MIN_PATIENCE = SECONDS.toNanos(2);
  private static final long PAUSE = MILLISECONDS.toNanos(200);

  private Startup() {}

  /**
   * Repeats a call until the store answers it.
   *
   * @param failure what could not be done, as the start of a sentence
   * @param property the property that chooses the store, without "idgen."
   * @throws IdSetupException if the call throws that, or keeps failing
   */
  public static <T> T retry(Clock clock, String failure, String property, Supplier<T> call) {
    long start = clock.nanoTime();
    for (int attempt = 1; ; attempt++) {
      try {
        return call.get();
      } catch (IdSetupException refused) {
        throw refused;
      } catch (RuntimeException e) {
        if (attempt >= MIN_ATTEMPTS && clock.nanoTime() - start >= MIN_PATIENCE) {
          throw new IdSetupException(
              failure + ": " + Failures.describe(e),
              ("Check that the store is running and that the application's connection settings"
                      + " point at it. In tests, set idgen.%1$s=memory (in YAML, %1$s: memory).")
                  .formatted(property),
              e);
        }
        clock.park(PAUSE);
      }
    }
  }
}
