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
import java.util.concurrent.atomic.AtomicLong;

/** Segment IDs from MariaDB. */
@State(Scope.Benchmark)
public class SegmentBenchmark {

  private final AtomicLong counter = new AtomicLong();

  @Benchmark
  public long idgen(Wired app) { return app.segment.nextId(); }

  @Benchmark
  public long cosId(CosIdSegment peer) { return peer.chain.generate(); }

  @Benchmark
  public long limitAtomicAdd() { return counter.getAndIncrement(); }
}
