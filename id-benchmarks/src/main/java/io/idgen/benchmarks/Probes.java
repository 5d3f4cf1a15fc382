package io.idgen.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.f4b6a3.tsid.Tsid;
import com.github.f4b6a3.tsid.TsidCreator;
import io.idgen.Idgen;
import io.idgen.SerialGenerator;
import io.idgen.benchmarks.jmh.SerialBenchmark;
import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolMember;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.store.redis.RedisStores;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.data.redis.connection.RedisConnectionFactory;

/** The measurements that are no loop around one call. */
final class Probes {

  private static final int STARTS = 31;

  /** The persistence libraries that only other benchmarks use. */
  private static final String OTHER_LAYERS =
      "hibernate|mybatis-flex|r2dbc|spring-(orm|data-jdbc|data-relational)";

  private final List<List<String>> rows = new ArrayList<>();

  private Probes() {}

  static String run() throws IOException, InterruptedException {
    Probes probes = new Probes();
    try (ConfigurableApplicationContext context = App.start("plain")) {
      probes.drift(context.getBean(SnowflakeGenerator.class));
      probes.bursts(context.getBean(SnowflakeGenerator.class));
      try (RedisStores redis = new RedisStores(context.getBean(RedisConnectionFactory.class))) {
        probes.joining(redis.leases());
      }
    }
    try (ConfigurableApplicationContext context = App.start("counters")) {
      probes.keys(context.getBean(SerialGenerator.class));
    }
    probes.idle();
    probes.manyGenerators();
    return Tables.table("Timestamps, pools, keys and idling", List.of("", "measured"), probes.rows);
  }

  static String runStartUp() throws IOException, InterruptedException {
    Probes probes = new Probes();
    probes.startUp();
    return Tables.table("Start-up", List.of("", "measured"), probes.rows);
  }

  private void add(String what, double value, String unit) {
    rows.add(List.of(what, Tables.number(value) + " " + unit));
  }

  private void drift(SnowflakeGenerator generator) {
    add(
        "Furthest that a timestamp is from the clock in 5 s at full speed: idgen",
        drift(generator::nextId, id -> generator.layout().decode(id).time().toEpochMilli()),
        "ms");
    add(
        "The same: TSID",
        drift(() -> TsidCreator.getTsid().toLong(), id -> Tsid.from(id).getUnixMilliseconds()),
        "ms");
  }

  /** Redis runs on this machine, so the wall clock is the store's. */
  private static int drift(LongSupplier ids, LongUnaryOperator timestamp) {
    long furthest = 0;
    for (long end = System.currentTimeMillis() + 5_000; System.currentTimeMillis() < end; ) {
      for (int i = 0; i < 1_000; i++) {
        var _ = ids.getAsLong();
      }
      long before = System.currentTimeMillis();
      long stamp = timestamp.applyAsLong(ids.getAsLong());
      furthest = Math.max(furthest, Math.max(before - stamp, stamp - System.currentTimeMillis()));
    }
    return Math.toIntExact(furthest);
  }

  private void bursts(SnowflakeGenerator generator) throws InterruptedException {
    long most = 0;
    for (int burst = 0; burst < 3; burst++) {
      Thread.sleep(3_000);
      for (long end = System.nanoTime() + 2_000_000_000L; System.nanoTime() < end; ) {
        var _ = generator.nextIds(10_000);
      }
      most = Math.max(most, generator.members().stream().filter(PoolMember::self).count());
    }
    add("Most slots granted to it after bursts of 2 s, 3 s apart", (double) most, "slots");
  }

  private void joining(LeaseStore store) {
    try (Idgen idgen = Idgen.builder().namespace("probe").leaseStore(store).build()) {
      double[] millis = new double[1_024];
      for (int i = 0; i < millis.length; i++) {
        long start = System.nanoTime();
        idgen.newSnowflake();
        millis[i] = (System.nanoTime() - start) / 1e6;
      }
      add("Joining a pool with 20 to 40 of 1,024 slots held", median(millis, 20, 41), "ms");
      add("Joining it with 1,003 to 1,023 held", median(millis, 1_003, 1_024), "ms");
    }
  }

  private void keys(SerialGenerator serial) {
    long before = liveHeap();
    int used = 0;
    for (int keys : List.of(10_000, 25_000, 100_000)) {
      SerialBenchmark.useKeys(serial, used, keys);
      used = keys;
      String what = String.format(Locale.ROOT, "Heap that a serial holds after %,d keys", keys);
      add(what, (liveHeap() - before) / 1e6, "MB");
    }
  }

  private static long liveHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private void startUp() throws IOException, InterruptedException {
    double[] without = new double[STARTS];
    double[] added = new double[STARTS];
    double[] withHutool = new double[STARTS];
    String classPath = classPathWithout(OTHER_LAYERS + "|hutool");
    for (int i = 0; i < STARTS; i++) {
      // The start without idgen stands between the two that are compared with it.
      added[i] = childOn(classPath, "start")[0];
      without[i] = childOn(classPath, "start", "idgen.enabled=false")[0];
      added[i] -= without[i];
      withHutool[i] = child("start")[0] - without[i];
    }
    add(
        "Starting Boot with MyBatis-Plus and connecting to Redis",
        median(without, 0, STARTS),
        "ms");
    add("What idgen adds to that", median(added, 0, STARTS), "ms");
    add("What idgen and Hutool add", median(withHutool, 0, STARTS), "ms");
  }

  private void idle() throws IOException, InterruptedException {
    double[] without = child("idle", "idgen.enabled=false");
    double[] with = child("idle");
    add("CPU of an idle Boot application, without idgen", without[0], "ms/s");
    add("With idgen", with[0], "ms/s");
    add("Idle Redis traffic", with[1], "scripts/s");
    add("The same in bytes, both ways", with[2] - without[2], "B/s");
    double[] many = child("idle", generators("snowflake", 99));
    add("Idle Redis traffic with 100 Snowflake generators", many[1], "scripts/s");
    add("Its CPU", many[0], "ms/s");
  }

  private void manyGenerators() throws IOException, InterruptedException {
    for (String type : List.of("snowflake", "segment")) {
      for (int count : List.of(100, 1_000)) {
        add(
            "Starting it with " + count + " " + type + " generators",
            child("start", generators(type, count))[0],
            "ms");
      }
    }
  }

  private static String[] generators(String type, int count) {
    return Stream.concat(
            Stream.of("idgen.namespace=" + UUID.randomUUID()),
            IntStream.range(0, count).mapToObj(i -> "idgen.generators.g" + i + ".type=" + type))
        .toArray(String[]::new);
  }

  private static double[] child(String task, String... settings)
      throws IOException, InterruptedException {
    return childOn(classPathWithout(OTHER_LAYERS), task, settings);
  }

  private static double[] childOn(String classPath, String task, String... settings)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(Servers.jvmOptions());
    command.addAll(List.of("-cp", classPath));
    command.addAll(List.of(FreshProcess.class.getName(), task));
    command.addAll(List.of(settings));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IllegalStateException(output);
    }
    String lastLine = output.substring(output.strip().lastIndexOf('\n') + 1).strip();
    return Arrays.stream(lastLine.split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
  }

  private static String classPathWithout(String libraries) {
    Pattern names = Pattern.compile(libraries);
    return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(jar -> !names.matcher(Path.of(jar).getFileName().toString()).find())
        .collect(Collectors.joining(File.pathSeparator));
  }

  private static double median(double[] values, int from, int to) {
    return Arrays.stream(values, from, to).sorted().toArray()[(to - from) / 2];
  }
}
