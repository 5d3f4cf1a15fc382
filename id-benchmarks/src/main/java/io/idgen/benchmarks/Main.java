package io.idgen.benchmarks;

import io.idgen.benchmarks.jmh.BatchBenchmark;
import io.idgen.benchmarks.jmh.HttpBenchmark;
import io.idgen.benchmarks.jmh.InsertBenchmark;
import io.idgen.benchmarks.jmh.OpaqueBenchmark;
import io.idgen.benchmarks.jmh.OrdinaryRateBenchmark;
import io.idgen.benchmarks.jmh.SegmentBatchBenchmark;
import io.idgen.benchmarks.jmh.SegmentBenchmark;
import io.idgen.benchmarks.jmh.SequenceBenchmark;
import io.idgen.benchmarks.jmh.ShardBenchmark;
import io.idgen.benchmarks.jmh.SnowflakeBenchmark;
import io.idgen.benchmarks.jmh.TextBenchmark;
import io.idgen.benchmarks.jmh.Uuid4Benchmark;
import io.idgen.benchmarks.jmh.Uuid7Benchmark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.RunnerException;

/** Runs every benchmark, and writes the tables and the chart of the performance page. */
final class Main {

  private static final String MARK = "<!-- The benchmarks write everything below this line. -->\n";

  /** Warm-up iterations: code behind a network or a database takes longer to get compiled. */
  private static final int BRIEF = 3;

  private static final int LONG = 15;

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
              "Sequence and serial numbers a second", SequenceBenchmark.class, LONG, true),
          new Comparison("Opaque IDs a second", OpaqueBenchmark.class, BRIEF, false),
          new Comparison("UUIDs of version 7 a second", Uuid7Benchmark.class, BRIEF, false),
          new Comparison("UUIDs of version 4 a second", Uuid4Benchmark.class, BRIEF, false),
          new Comparison(
              "Rows a second, in MyBatis-Plus batches", InsertBenchmark.class, LONG, false),
          new Comparison("HTTP requests a second", HttpBenchmark.class, 2 * LONG, false));

  private Main() {}

  /** Takes the docs directory. */
  public static void main(String[] arguments) throws Exception {
    String only = System.getProperty("only", "");
    Predicate<String> wanted = Pattern.compile(only).asPredicate();
    Servers.start();
    // A pool's first 12 s on a Redis have timestamps that lead, and so half the speed.
    App.start("counters").close();
    Thread.sleep(13_000);

    List<String> sections = new ArrayList<>();
    Map<String, List<Figure>> charted = new LinkedHashMap<>();
    for (Comparison comparison : COMPARISONS) {
      if (wanted.test(comparison.benchmarks().getSimpleName())) {
        List<Figure> figures = new Jmh(comparison.benchmarks(), comparison.warmUp()).figures();
        sections.add(shown(Tables.comparison(comparison.title(), figures)));
        if (comparison.charted()) {
          charted.put(comparison.title(), figures);
        }
      }
    }
    if (wanted.test(OrdinaryRateBenchmark.class.getSimpleName())) {
      sections.add(shown(ordinaryRates()));
    }
    if (wanted.test(Probes.class.getSimpleName())) {
      sections.add(shown(Probes.run()));
    }
    if (only.isEmpty()) {
      write(Path.of(arguments[0]), sections, charted);
    }
    System.exit(0); // The servers' watchers are no daemons.
  }

  private static String ordinaryRates() throws RunnerException {
    List<List<String>> rows = new ArrayList<>();
    new Jmh(OrdinaryRateBenchmark.class, 3 * LONG)
        .nanosPerCall()
        .forEach(
            (method, nanos) ->
                rows.add(
                    List.of(
                        method,
                        Tables.number(nanos.getOrDefault("2", 0.0)),
                        Tables.number(nanos.getOrDefault("1100", 0.0)))));
    return Tables.table(
        "Nanoseconds for one Snowflake call at ordinary rates",
        List.of("", "every 2 µs", "every 1.1 ms"),
        rows);
  }

  private static String shown(String section) {
    System.out.print(section);
    return section;
  }

  private static void write(Path docs, List<String> sections, Map<String, List<Figure>> charted)
      throws IOException {
    Path page = docs.resolve("performance.md");
    String text = Files.readString(page);
    String machine =
        "Measured on %s cores, %s %s, Java %s.\n\n"
            .formatted(
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                System.getProperty("java.version"));
    Files.writeString(
        page,
        text.substring(0, text.indexOf(MARK))
            + MARK
            + "\n"
            + machine
            + String.join("", sections).strip()
            + "\n");
    Files.writeString(docs.resolve("performance.svg"), Chart.svg(charted));
  }
}
