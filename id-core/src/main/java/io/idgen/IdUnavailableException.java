package io.idgen;

import org.jspecify.annotations.Nullable;

/**
 * No ID could be issued without risking a duplicate. The generator recovers by itself once its
 * store answers, so the call may be repeated.
 */
public final class IdUnavailableException extends RuntimeException {

  private static final long serialVersionUID = 1L;

  public IdUnavailableException(String message) {
    super(message);
  }

  public IdUnavailableException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
