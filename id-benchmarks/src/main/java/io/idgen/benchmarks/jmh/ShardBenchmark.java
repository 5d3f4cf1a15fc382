package io.idgen.benchmarks.jmh;

import java.util.concurrent.ThreadLocalRandom;
import org.openjdk.jmh.annotations.Benchmark;

/** IDs that end in 4 bits of a key. No peer has them. */
public class ShardBenchmark {

  @Benchmark
  public long idgen(Wired app) {
    return app.sharded.nextId(ThreadLocalRandom.current().nextLong());
  }
}
