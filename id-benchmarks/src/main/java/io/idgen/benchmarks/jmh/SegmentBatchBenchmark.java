package io.idgen.benchmarks.jmh;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import io.idgen.IdGenerator;
import io.idgen.SerialGenerator;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.benchmarks.App;
import com.github.f4b6a3.tsid.TsidCreator;
import me.ahoo.cosid.snowflake.MillisecondSnowflakeId;
import me.ahoo.cosid.snowflake.SnowflakeId;
import java.util.UUID;
import java.util.List;
import java.util.ArrayList;

/** Segment IDs from MariaDB in batches. */
@State(Scope.Benchmark)
public class SegmentBatchBenchmark {

  @Param("1000")
  public int count;

  @Benchmark
  public long[] idgen(Wired app) { return app.segment.nextIds(count); }

  @Benchmark
  public long[] cosIdInALoop(CosIdSegment peer) {
    long[] ids = new long[count];
    for (int i = 0; i < count; i++) { ids[i] = peer.chain.generate(); }
    return ids;
  }
}
