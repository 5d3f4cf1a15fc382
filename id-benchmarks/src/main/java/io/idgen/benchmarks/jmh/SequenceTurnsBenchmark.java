package io.idgen.benchmarks.jmh;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * The calls of {@link SequenceBenchmark} in one JVM. All threads make the same call for 100 ms, and
 * then the next, because a round trip differs more between JVMs than between these calls.
 */
@State(Scope.Benchmark)
public class SequenceTurnsBenchmark {

  private static final long TURN_NANOS = 100_000_000;

  /** How often each call was made. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.OPERATIONS)
  public static class Calls {
    public long idgenSequence;
    public long idgenSerial;
    public long incrThenExpire;
    public long limitIncr;

    @Setup(Level.Iteration)
    public void clear() {
      idgenSequence = idgenSerial = incrThenExpire = limitIncr = 0;
    }
  }

  private final SequenceBenchmark each = new SequenceBenchmark();

  @Benchmark
  public void inTurns(Wired app, Calls calls) {
    switch (Math.floorMod(System.nanoTime() / TURN_NANOS, 4)) {
      case 0 -> {
        each.idgenSequence(app);
        calls.idgenSequence++;
      }
      case 1 -> {
        each.idgenSerial(app);
        calls.idgenSerial++;
      }
      case 2 -> {
        each.incrThenExpire(app);
        calls.incrThenExpire++;
      }
      default -> {
        each.limitIncr(app);
        calls.limitIncr++;
      }
    }
  }
}
