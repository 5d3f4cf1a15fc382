package io.idgen.benchmarks.jmh;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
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

  private final List<Boolean> turns = Arrays.asList(true, false);

  @Setup(Level.Iteration)
  public void reset() {
    calls = 0;
    filledNanos = 0;
    presetNanos = 0;
  }

  /**
   * Takes two ways to make rows, which is not timed. The set values must come from the same
   * generators: the database is slower where keys do not ascend, and that is no cost of filling.
   */
  <R> void time(int count, Supplier<R> toFill, Supplier<R> preset, Consumer<List<R>> insert) {
    if (calls == 0) {
      // An iteration begins on a new table, whose first insert is slow for whichever goes first.
      var _ = nanos(count, preset, insert);
    }
    // In a fixed order, anything periodic in the database would always fall to the same side.
    Collections.shuffle(turns);
    for (boolean filled : turns) {
      if (filled) {
        filledNanos += nanos(count, toFill, insert);
      } else {
        presetNanos += nanos(count, preset, insert);
      }
    }
    calls++;
  }

  private static <R> long nanos(int count, Supplier<R> row, Consumer<List<R>> insert) {
    List<R> rows = Stream.generate(row).limit(count).toList();
    long start = System.nanoTime();
    insert.accept(rows);
    return System.nanoTime() - start;
  }
}
