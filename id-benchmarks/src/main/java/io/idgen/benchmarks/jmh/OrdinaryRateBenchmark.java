package io.idgen.benchmarks.jmh;

import com.github.f4b6a3.tsid.TsidCreator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One call after a pause. Each figure includes the two clock reads that time it. */
@State(Scope.Benchmark)
public class OrdinaryRateBenchmark {

  /** The longer pause makes every call the first of its millisecond. */
  @Param({"2", "1100"})
  public long pauseMicros;

  @Setup(Level.Invocation)
  public void pause() {
    long end = System.nanoTime() + pauseMicros * 1_000;
    while (System.nanoTime() - end < 0) {
      Thread.onSpinWait();
    }
  }

  @Benchmark
  public long idgen(Wired app) {
    return app.snowflake.nextId();
  }

  @Benchmark
  public long mybatisPlus(Peers peers) {
    return peers.mybatisPlus.nextId(peers);
  }

  @Benchmark
  public long hutool(Peers peers) {
    return peers.hutool.nextId();
  }

  @Benchmark
  public long cosId(Peers peers) {
    return peers.cosId.generate();
  }

  @Benchmark
  public long tsid() {
    return TsidCreator.getTsid().toLong();
  }

  @Benchmark
  public long limitNoCall() {
    return pauseMicros;
  }
}
