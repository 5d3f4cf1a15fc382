package io.idgen.benchmarks.jmh;

import java.util.concurrent.atomic.AtomicLong;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Segment IDs from MariaDB. */
@State(Scope.Benchmark)
public class SegmentBenchmark {

  private final AtomicLong counter = new AtomicLong();

  @Benchmark
  public long idgen(Wired app) {
    return app.segment.nextId();
  }

  @Benchmark
  public long cosId(CosIdSegment peer) {
    return peer.chain.generate();
  }

  @Benchmark
  public long limitAtomicAdd() {
    return counter.getAndIncrement();
  }
}
