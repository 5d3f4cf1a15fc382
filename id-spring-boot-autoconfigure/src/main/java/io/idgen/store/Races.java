package io.idgen.store;

import io.idgen.support.StoreKey;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Repeats writes that another instance can forestall. */
public final class Races {

  private static final int MAX_ATTEMPTS = 1_000;

  private Races() {}

  /**
   * Returns the first result that is not null. It stops when interrupted, which is how a call that
   * is past its deadline is told.
   */
  public static <T> T untilWon(StoreKey key, Supplier<@Nullable T> attempt) {
    for (int attempts = 1; ; attempts++) {
      T result = attempt.get();
      if (result != null) {
        return result;
      }
      if (attempts == MAX_ATTEMPTS || Thread.currentThread().isInterrupted()) {
        throw new IllegalStateException(
            "none of %s attempts to write %s took effect".formatted(attempts, key));
      }
    }
  }
}
