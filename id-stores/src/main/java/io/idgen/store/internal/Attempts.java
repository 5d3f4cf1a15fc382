package io.idgen.store.internal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Repeats a write that fails when another instance writes first. */
public final class Attempts {

  private static final int MAX_ATTEMPTS = 1_000;

  private Attempts() {}

  /**
   * Returns the first result that is not null. It stops when interrupted, which is how a call that
   * is past its deadline is told.
   *
   * @param target what is being written, for the error
   */
  public static <T> T untilWritten(Object target, Supplier<@Nullable T> attempt) {
    for (int attempts = 1; ; attempts++) {
      T result = attempt.get();
      if (result != null) {
        return result;
      }
      if (attempts == MAX_ATTEMPTS || Thread.currentThread().isInterrupted()) {
        throw new IllegalStateException(
            "none of %s attempts to write %s took effect".formatted(attempts, target));
      }
    }
  }
}
