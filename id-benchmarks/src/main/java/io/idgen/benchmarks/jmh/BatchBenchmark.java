package io.idgen.benchmarks.jmh;

import com.github.f4b6a3.tsid.TsidCreator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Snowflake IDs in batches. */
@State(Scope.Benchmark)
public class BatchBenchmark {

  @Param({"1", "1000", "1000000"})
  public int count;

  @Benchmark
  public long[] idgen(Wired app) {
    return app.snowflake.nextIds(count);
  }

  @Benchmark
  public long[] tsidInALoop() {
    long[] ids = new long[count];
    for (int i = 0; i < count; i++) {
      ids[i] = TsidCreator.getTsid().toLong();
    }
    return ids;
  }
}
