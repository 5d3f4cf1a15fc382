package io.idgen.faults.app;

/**
 * One call for an ID.
 *
 * @param wallMillis the caller's wall clock just before it
 * @param startNanos the machine's monotonic clock, which all its processes share, just before it
 * @param id the ID, or {@link #UNAVAILABLE} or {@link #FAILED}
 */
public record Call(long wallMillis, long startNanos, long endNanos, long id) {

  /** It threw an {@code IdUnavailableException}. */
  public static final long UNAVAILABLE = -1;

  /** It threw something else. */
  public static final long FAILED = -2;

  public boolean succeeded() {
    return id >= 0;
  }

  public long nanos() {
    return endNanos - startNanos;
  }
}
