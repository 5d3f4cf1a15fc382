package io.idgen.benchmarks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.ListStatistics;

/**
 * Runs one class of benchmarks, so that idgen and its peers are measured within the same minutes.
 */
final class Jmh {

  static final List<Integer> THREADS = List.of(1, 2, 8, 64);
  static final List<Integer> SUSTAINED_THREADS = List.of(1, 2, 8);
  static final List<Integer> TAIL_THREADS = List.of(1);

  private static final int MEASURED_ITERATIONS = 5;
  private static final TimeValue ITERATION = TimeValue.milliseconds(400);

  private final Class<?> benchmarks;
  private final int warmUpIterations;
  private final List<String> jvmOptions;

  Jmh(Class<?> benchmarks, int warmUpIterations, String... jvmOptions) {
    this.jvmOptions = List.of(jvmOptions);
    this.benchmarks = benchmarks;
    this.warmUpIterations = warmUpIterations;
  }

  /** Measures throughput, tail latency and allocation. */
  List<Figure> figures() throws RunnerException {
    Map<String, Figure> figures = new TreeMap<>();
    for (int threads : THREADS) {
      ChainedOptionsBuilder options = options(Mode.Throughput, TimeUnit.SECONDS, threads);
      for (RunResult result : run(threads == 1 ? options.addProfiler(GCProfiler.class) : options)) {
        Figure figure = figures.computeIfAbsent(key(result), key -> newFigure(result));
        int perCall = figure.parameter().isEmpty() ? 1 : Integer.parseInt(figure.parameter());
        figure.perSecond().put(threads, percentile(result, 50) * perCall);
      }
    }
    for (int threads : TAIL_THREADS) {
      for (RunResult result : run(options(Mode.SampleTime, TimeUnit.MICROSECONDS, threads))) {
        Objects.requireNonNull(figures.get(key(result)))
            .tailMicros()
            .put(threads, percentile(result, 99.9));
      }
    }
    List<Figure> sorted = new ArrayList<>(figures.values());
    sorted.sort(Comparator.comparing(Figure::parameter).thenComparing(figure -> !figure.isOurs()));
    return sorted;
  }

  /**
   * Runs a benchmark that counts its {@code calls} and sums times over them. Returns the median
   * iteration's mean of each sum, less that of the {@code timer}, by the sum's name and then in the
   * order of the parameters.
   */
  Map<String, List<Double>> meansPerCall() throws RunnerException {
    Map<String, List<Double>> medians = new TreeMap<>();
    for (RunResult result : runCounting(2)) {
      for (String name : result.getSecondaryResults().keySet()) {
        medians
            .computeIfAbsent(name, key -> new ArrayList<>())
            .add(
                median(
                    result,
                    each -> (count(each, name) - count(each, "timer")) / count(each, "calls")));
      }
    }
    medians.keySet().removeAll(List.of("calls", "timer"));
    return medians;
  }

  /** Runs benchmarks that keep counts of their own, for ten seconds in each JVM. */
  Collection<RunResult> runCounting(int forks) throws RunnerException {
    return run(
        options(Mode.AverageTime, TimeUnit.NANOSECONDS, 1)
            .forks(forks)
            .measurementIterations(10)
            .measurementTime(TimeValue.seconds(1)));
  }

  /** Returns the median of a figure over all iterations. */
  static double median(RunResult result, ToDoubleFunction<IterationResult> figure) {
    return new ListStatistics(
            result.getAggregatedResult().getIterationResults().stream()
                .mapToDouble(figure)
                .toArray())
        .getPercentile(50);
  }

  /** Returns the mean rates of 15 s on 1, 2 and 8 threads, for the methods that match a pattern. */
  List<Figure> sustained(String methods) throws RunnerException {
    Map<String, Figure> figures = new TreeMap<>();
    for (int threads : SUSTAINED_THREADS) {
      ChainedOptionsBuilder options =
          options(Mode.Throughput, TimeUnit.SECONDS, threads)
              .exclude("\\.(?!(" + methods + ")$)\\w+$")
              .measurementIterations(1)
              .measurementTime(TimeValue.seconds(15));
      for (RunResult result : run(options)) {
        figures
            .computeIfAbsent(method(result), Figure::named)
            .perSecond()
            .put(threads, result.getPrimaryResult().getScore());
      }
    }
    return List.copyOf(figures.values());
  }

  /** Runs calls that take equal turns and count themselves, and returns the rate in each's turn. */
  List<Figure> ratesInTurns() throws RunnerException {
    Map<String, Figure> figures = new TreeMap<>();
    for (int threads : THREADS) {
      for (RunResult result :
          run(options(Mode.Throughput, TimeUnit.SECONDS, threads).measurementIterations(40))) {
        Set<String> names = result.getSecondaryResults().keySet();
        for (String name : names) {
          double rate = names.size() * median(result, each -> count(each, name));
          figures.computeIfAbsent(name, Figure::named).perSecond().put(threads, rate);
        }
      }
    }
    return List.copyOf(figures.values());
  }

  /** Returns the median microseconds of a call, by method and parameter. */
  Map<String, Double> medianMicros(int threads) throws RunnerException {
    Map<String, Double> medians = new TreeMap<>();
    for (RunResult result : run(options(Mode.SampleTime, TimeUnit.MICROSECONDS, threads))) {
      medians.put(key(result).strip(), percentile(result, 50));
    }
    return medians;
  }

  static double count(IterationResult iteration, String name) {
    return Objects.requireNonNull(iteration.getSecondaryResults().get(name)).getScore();
  }

  private ChainedOptionsBuilder options(Mode mode, TimeUnit unit, int threads) {
    List<String> jvm = new ArrayList<>(Servers.jvmOptions());
    jvm.addAll(jvmOptions);
    // A heap that grows during a measurement makes large batches five times slower.
    jvm.addAll(
        List.of("-Xms1536m", "-Xmx1536m", "-XX:+AlwaysPreTouch", "-Dhttp.maxConnections=64"));
    ChainedOptionsBuilder options = new OptionsBuilder();
    if (threads > 2) {
      options.exclude("yitter"); // Its lock starves threads, and JMH waits for the last of them.
    }
    return options
        .include(benchmarks.getName() + "\\.")
        .mode(mode)
        .timeUnit(unit)
        .threads(threads)
        .forks(1)
        .warmupIterations(warmUpIterations)
        .warmupTime(ITERATION)
        .measurementIterations(MEASURED_ITERATIONS)
        .measurementTime(ITERATION)
        .jvmArgs(jvm.toArray(String[]::new))
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  private static Collection<RunResult> run(ChainedOptionsBuilder options) throws RunnerException {
    return new Runner(options.build()).run();
  }

  private static Figure newFigure(RunResult result) {
    double bytes =
        Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore();
    return new Figure(method(result), parameter(result), new HashMap<>(), new HashMap<>(), bytes);
  }

  private static double percentile(RunResult result, double rank) {
    return result.getPrimaryResult().getStatistics().getPercentile(rank);
  }

  private static String key(RunResult result) {
    return method(result) + " " + parameter(result);
  }

  static String method(RunResult result) {
    String name = result.getParams().getBenchmark();
    return name.substring(name.lastIndexOf('.') + 1);
  }

  private static String parameter(RunResult result) {
    BenchmarkParams params = result.getParams();
    return params.getParamsKeys().stream().findFirst().map(params::getParam).orElse("");
  }
}
