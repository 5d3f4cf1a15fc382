package io.idgen;

import org.jspecify.annotations.Nullable;

/** A generator cannot start as it is set up. Says what is wrong and what to do about it. */
public final class IdSetupException extends RuntimeException {

  private static final long serialVersionUID = 1L;

  private final String description;
  private final String action;

  public IdSetupException(String description, String action) {
    this(description, action, null);
  }

  public IdSetupException(String description, String action, @Nullable Throwable cause) {
    super(description + " " + action, cause);
    this.description = description;
    this.action = action;
  }

  /** Returns what is wrong. */
  public String description() {
    return description;
  }

  /** Returns what to change. */
  public String action() {
    return action;
  }
}
