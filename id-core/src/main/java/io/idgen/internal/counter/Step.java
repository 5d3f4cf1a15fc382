package io.idgen.internal.counter;

/**
 * How many numbers to fetch at once: about a minute's worth, so that a short outage goes unnoticed
 * and a restart leaves no gap out of proportion. One thread at a time calls {@link #next}.
 */
final class Step {

  private static final double MINUTE_NANOS = 60e9;
  private static final int FASTEST_GROWTH = 4;

  private final long least;
  private final long most;
  private volatile long current;
  private long issuedAtLastFetch;
  private long nanosAtLastFetch;

  Step(long least, long most, long nanoTime) {
    this.least = least;
    this.most = most;
    current = least;
    nanosAtLastFetch = nanoTime;
  }

  /** Returns a step with the same bounds and no history. */
  Step anew(long nanoTime) {
    return new Step(least, most, nanoTime);
  }

  long current() {
    return current;
  }

  /** Returns the size of the next fetch, given how many numbers were ever issued. */
  long next(long issued, long nanoTime) {
    double perNano =
        (double) (issued - issuedAtLastFetch) / Math.max(1, nanoTime - nanosAtLastFetch);
    long ceiling = Math.min(most, current * FASTEST_GROWTH);
    long size = Math.max(least, Math.min(ceiling, (long) (perNano * MINUTE_NANOS)));
    issuedAtLastFetch = issued;
    nanosAtLastFetch = nanoTime;
    current = size;
    return size;
  }
}
