package io.idgen.benchmarks.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Segment IDs from MariaDB in batches. */
@State(Scope.Benchmark)
public class SegmentBatchBenchmark {

  @Param("1000")
  public int count;

  @Benchmark
  public long[] idgen(Wired app) {
    return app.segment.nextIds(count);
  }

  @Benchmark
  public long[] cosIdInALoop(CosIdSegment peer) {
    long[] ids = new long[count];
    for (int i = 0; i < count; i++) {
      ids[i] = peer.chain.generate();
    }
    return ids;
  }
}
