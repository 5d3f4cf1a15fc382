package io.idgen.benchmarks.jmh;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Times an insert that has fields filled beside one that has them set. They take turns in one JVM,
 * because JVMs differ from each other by more than these two do.
 */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
public class InsertTimes {

  public long calls;
  public long filledNanos;
  public long presetNanos;

  @Setup(Level.Iteration)
  public void reset() {
    calls = 0;
    filledNanos = 0;
    presetNanos = 0;
  }

  void time(Runnable filled, Runnable preset) {
    filledNanos += nanos(filled);
    presetNanos += nanos(preset) + nanos(preset);
    filledNanos += nanos(filled);
    calls += 2;
  }

  private static long nanos(Runnable insert) {
    long start = System.nanoTime();
    insert.run();
    return System.nanoTime() - start;
  }
}
