package io.idgen.benchmarks;

import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.Properties;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.data.redis.connection.RedisConnection;
import org.springframework.data.redis.connection.RedisConnectionFactory;

/** One start of the application in a cold JVM. Its last line of output holds the figures. */
final class FreshProcess {

  private static final int IDLE_SECONDS = 20;

  private FreshProcess() {}

  /** Takes {@code start} or {@code idle}, then settings. */
  public static void main(String[] arguments) throws InterruptedException {
    long start = System.nanoTime();
    try (ConfigurableApplicationContext context =
            App.start("plain", Arrays.copyOfRange(arguments, 1, arguments.length));
        RedisConnection redis = context.getBean(RedisConnectionFactory.class).getConnection()) {
      redis.ping();
      double millis = (System.nanoTime() - start) / 1e6;
      System.out.println(arguments[0].equals("idle") ? idle(redis) : "" + millis);
    }
  }

  /** Returns milliseconds of CPU, scripts and bytes, each per second. */
  private static String idle(RedisConnection redis) throws InterruptedException {
    Thread.sleep(15_000);
    double[] before = totals(redis);
    Thread.sleep(IDLE_SECONDS * 1_000);
    double[] after = totals(redis);
    return "%s %s %s"
        .formatted(
            (after[0] - before[0]) / IDLE_SECONDS,
            (after[1] - before[1]) / IDLE_SECONDS,
            (after[2] - before[2]) / IDLE_SECONDS);
  }

  private static double[] totals(RedisConnection redis) {
    Duration cpu = ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    Properties info = Objects.requireNonNull(redis.serverCommands().info("all"));
    return new double[] {
      (double) cpu.toMillis(),
      Double.parseDouble(info.getProperty("cmdstat_evalsha").replaceAll("calls=(\\d+),.*", "$1")),
      Double.parseDouble(info.getProperty("total_net_input_bytes"))
          + Double.parseDouble(info.getProperty("total_net_output_bytes"))
    };
  }
}
