package io.idgen.faults;

import java.time.Duration;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;

/** Waiting for something to happen, and letting a fault last. */
final class Waits {

  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private Waits() {}

  /** Returns how long it took for the condition to hold. */
  static Duration until(String what, Callable<Boolean> condition) {
    long start = System.nanoTime();
    Awaitility.await(what)
        .pollInSameThread()
        .dontCatchUncaughtExceptions()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(50))
        .atMost(PATIENCE)
        .until(condition);
    return Duration.ofNanos(System.nanoTime() - start);
  }

  static void seconds(long seconds) throws InterruptedException {
    Thread.sleep(seconds * 1_000);
  }
}
