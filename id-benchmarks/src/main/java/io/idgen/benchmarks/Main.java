package io.idgen.benchmarks;

import io.idgen.benchmarks.jmh.BatchBenchmark;
import io.idgen.benchmarks.jmh.DurableSequenceBenchmark;
import io.idgen.benchmarks.jmh.HttpBenchmark;
import io.idgen.benchmarks.jmh.InsertBenchmark;
import io.idgen.benchmarks.jmh.OpaqueBenchmark;
import io.idgen.benchmarks.jmh.OrdinaryRateBenchmark;
import io.idgen.benchmarks.jmh.SegmentBatchBenchmark;
import io.idgen.benchmarks.jmh.SegmentBenchmark;
import io.idgen.benchmarks.jmh.SequenceTurnsBenchmark;
import io.idgen.benchmarks.jmh.ShardBenchmark;
import io.idgen.benchmarks.jmh.SnowflakeBenchmark;
import io.idgen.benchmarks.jmh.TextBenchmark;
import io.idgen.benchmarks.jmh.Uuid4Benchmark;
import io.idgen.benchmarks.jmh.Uuid7Benchmark;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import org.slf4j.LoggerFactory;

/** Runs every benchmark, and writes the tables and the chart of the performance page. */
final class Main {

  /** Warm-up iterations: code behind a network or a database takes longer to get compiled. */
  private static final int BRIEF = 3;

  static final int LONG = 15;

  /** At 900 calls a second, the JIT takes this long to finish. */
  private static final int SPARSE = 45;

  private record Comparison(String title, Class<?> benchmarks, int warmUp, boolean charted) {}

  private static final List<Comparison> COMPARISONS =
      List.of(
          new Comparison("Snowflake IDs a second", SnowflakeBenchmark.class, BRIEF, true),
          new Comparison("Snowflake IDs a second, by nextIds", BatchBenchmark.class, BRIEF, false),
          new Comparison("Text IDs a second", TextBenchmark.class, BRIEF, true),
          new Comparison(
              "Shard IDs a second, with 4 shard bits", ShardBenchmark.class, BRIEF, false),
          new Comparison("Segment IDs a second", SegmentBenchmark.class, 2 * BRIEF, true),
          new Comparison(
              "Segment IDs a second, by nextIds", SegmentBatchBenchmark.class, 2 * BRIEF, false),
          new Comparison(
              "Sequence numbers a second, with sequence-store: none",
              DurableSequenceBenchmark.class,
              LONG,
              false),
          new Comparison("Opaque IDs a second", OpaqueBenchmark.class, BRIEF, false),
          new Comparison("UUIDs of version 7 a second", Uuid7Benchmark.class, BRIEF, false),
          new Comparison("UUIDs of version 4 a second", Uuid4Benchmark.class, BRIEF, false),
          new Comparison(
              "Rows a second, in MyBatis-Plus batches", InsertBenchmark.class, LONG, false),
          new Comparison("HTTP requests a second", HttpBenchmark.class, LONG, false));

  private Main() {}

  /** Takes the docs directory. */
  public static void main(String[] arguments) throws Exception {
    Predicate<String> wanted = Pattern.compile(System.getProperty("only", "")).asPredicate();
    Path docs = Path.of(arguments[0]);
    Map<String, List<Figure>> charted = new LinkedHashMap<>();
    Map<String, Callable<String>> sections = new LinkedHashMap<>();
    sections.put("Probes", Probes::run);
    sections.put("StartUp", Probes::runStartUp);
    for (Comparison comparison : COMPARISONS) {
      sections.put(comparison.benchmarks().getSimpleName(), () -> compare(comparison, charted));
    }
    sections.put("SequenceTurnsBenchmark", () -> sequences(charted));
    sections.put("Distant", Latencies::distantRedis);
    sections.put("SerialBenchmark", Latencies::serials);
    sections.put("FieldsBenchmark", Latencies::generatedFields);
    sections.put("Sustained", Main::sustained);
    sections.put("OrdinaryRateBenchmark", Main::ordinaryRates);
    sections.keySet().removeIf(wanted.negate());

    Servers.start();
    // A pool's first 12 s on a Redis have timestamps that lead, and so half the speed.
    App.start("counters").close();
    Thread.sleep(13_000);

    int failures = 0;
    for (Map.Entry<String, Callable<String>> section : sections.entrySet()) {
      try {
        String table = section.getValue().call();
        System.out.print(table);
        new Page(docs.resolve("performance.md")).put(table);
        if (charted.size() > COMPARISONS.stream().filter(Comparison::charted).count()) {
          Files.writeString(docs.resolve("performance.svg"), Chart.svg(charted));
        }
      } catch (RunnerException | RuntimeException e) {
        LoggerFactory.getLogger(section.getKey()).error("Failed; its table stays as it was", e);
        failures++;
      }
    }
    System.exit(failures); // The servers' watchers are no daemons.
  }

  private static String compare(Comparison comparison, Map<String, List<Figure>> charted)
      throws RunnerException {
    List<Figure> figures = new Jmh(comparison.benchmarks(), comparison.warmUp()).figures();
    if (comparison.charted()) {
      charted.put(comparison.title(), figures);
    }
    return Tables.comparison(comparison.title(), figures);
  }

  private static String sequences(Map<String, List<Figure>> charted) throws RunnerException {
    String title = "Sequence and serial numbers a second";
    List<Figure> figures = new Jmh(SequenceTurnsBenchmark.class, 4 * LONG).ratesInTurns();
    charted.put(title, figures);
    return Tables.rates(title, figures, Jmh.THREADS);
  }

  private static String sustained() throws RunnerException {
    return Tables.rates(
        "Snowflake IDs a second, sustained for 15 s",
        new Jmh(SnowflakeBenchmark.class, BRIEF).sustained("idgenNextId|tsid|limitAtomicAdd"),
        Jmh.SUSTAINED_THREADS);
  }

  private static String ordinaryRates() throws RunnerException {
    List<List<String>> rows = new ArrayList<>();
    new Jmh(OrdinaryRateBenchmark.class, SPARSE)
        .meansPerCall()
        .forEach((name, nanos) ->
            rows.add(Stream.concat(Stream.of(name), nanos.stream().map(Tables::number)).toList()));
    return Tables.table(
        "Nanoseconds for one Snowflake call at ordinary rates",
        List.of("", "every 2 µs", "every 1.1 ms", "the same, asleep in between"),
        rows);
  }
}
