package io.idgen.benchmarks;

import io.idgen.benchmarks.jmh.FieldsBenchmark;
import io.idgen.benchmarks.jmh.MybatisFillBenchmark;
import io.idgen.benchmarks.jmh.SequenceBenchmark;
import io.idgen.benchmarks.jmh.SerialBenchmark;
import io.idgen.benchmarks.jmh.Wired;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.RunnerException;

/** The tables that compare the median time of a call with that of a baseline. */
final class Latencies {

  private Latencies() {}

  static String distantRedis() throws RunnerException {
    Jmh jmh =
        new Jmh(SequenceBenchmark.class, Main.LONG, "-D" + Wired.PROFILES + "=counters,distant");
    Map<String, List<String>> rows = new TreeMap<>();
    for (int threads : Jmh.THREADS) {
      Map<String, Double> micros = jmh.medianMicros(threads);
      for (String name : micros.keySet()) {
        rows.computeIfAbsent(name, first -> new ArrayList<>(List.of(first)))
            .add(beside(micros, name, "limitIncr"));
      }
    }
    return Tables.table(
        "Median microseconds of a call, with 1 ms added each way to Redis",
        Tables.heading(Jmh.THREADS),
        List.copyOf(rows.values()));
  }

  static String serials() throws RunnerException {
    Map<String, Double> micros = new Jmh(SerialBenchmark.class, 2 * Main.LONG).medianMicros(1);
    return Tables.table(
        "Median microseconds of a call for serials",
        List.of("", "1 thread"),
        micros.keySet().stream().map(name -> List.of(name, beside(micros, name, "one"))).toList());
  }

  static String generatedFields() throws RunnerException {
    List<List<String>> rows = new ArrayList<>();
    for (Class<?> layers : List.of(MybatisFillBenchmark.class, FieldsBenchmark.class)) {
      for (RunResult result : new Jmh(layers, 3 * Main.LONG).runCounting(1)) {
        double nanos =
            Jmh.median(result, each -> Jmh.count(each, "presetNanos") / Jmh.count(each, "calls"));
        double ratio =
            Jmh.median(
                result, each -> Jmh.count(each, "filledNanos") / Jmh.count(each, "presetNanos"));
        boolean withSerial = Boolean.parseBoolean(result.getParams().getParam("serial"));
        rows.add(
            List.of(
                Jmh.method(result) + (withSerial ? ", and a serial" : ""),
                Tables.number(nanos / 1e6),
                String.format(Locale.ROOT, "%+.1f%%", 100 * (ratio - 1))));
      }
    }
    return Tables.table(
        "Inserting 1,000 rows into MariaDB",
        List.of("", "ms with the values set", "with two fields filled"),
        rows);
  }

  private static String beside(Map<String, Double> micros, String name, String baseline) {
    double own = Objects.requireNonNull(micros.get(name));
    double ratio = own / Objects.requireNonNull(micros.get(baseline));
    return Tables.number(own)
        + (name.equals(baseline) ? "" : String.format(Locale.ROOT, " (%.2f×)", ratio));
  }
}
