package io.idgen.benchmarks.jmh;

import io.idgen.SerialGenerator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A serial's other calls, beside the plain one. */
public class SerialBenchmark {

  /** Keys that have all been used before. */
  @State(Scope.Benchmark)
  public static class Keys {

    @Param({"10", "10000", "100000"})
    public int count;

    /** More keys than this would only push the first ones out of the cache again. */
    private static final int WORTH_LOADING = 25_000;

    @Setup
    public void useAll(Wired app) {
      boolean allExist = app.redis.hasKey("keys:" + count);
      useKeys(app.serial, 0, allExist ? Math.min(count, WORTH_LOADING) : count);
      app.redis.opsForValue().set("keys:" + count, "exist");
    }
  }

  /** Draws one serial for each of these keys. */
  public static void useKeys(SerialGenerator serial, int from, int to) {
    IntStream.range(from, to).parallel().forEach(key -> serial.next("shop-" + key));
  }

  @Benchmark
  public String one(Wired app) {
    return app.serial.next();
  }

  @Benchmark
  public String oneOfKeys(Wired app, Keys keys) {
    return app.serial.next("shop-" + ThreadLocalRandom.current().nextInt(keys.count));
  }

  @Benchmark
  public List<String> thousand(Wired app) {
    return app.serial.nextBatch(1_000);
  }
}
