package io.idgen.internal.support;

/** Puts failures into words. */
public final class Failures {

  private static final int DEEPEST_CAUSE = 20;

  private Failures() {}

  /** Returns a failure's message, followed by its root cause where that says something more. */
  public static String describe(Throwable failure) {
    Throwable root = failure;
    for (int depth = 0; root.getCause() != null && depth < DEEPEST_CAUSE; depth++) {
      root = root.getCause();
    }
    String outer = message(failure);
    return outer.contains(message(root)) ? outer : outer + " (" + message(root) + ")";
  }

  private static String message(Throwable failure) {
    String message = failure.getMessage();
    return message != null ? message : failure.toString();
  }
}
