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

/** IDs as text. */
public class TextBenchmark {

  @Benchmark
  public String idgenDecimal(Wired app) { return app.snowflake.nextIdString(); }

  @Benchmark
  public String idgenBase32(Wired app) { return app.base32.nextIdString(); }

  @Benchmark
  public String idgenBase62(Wired app) { return app.base62.nextIdString(); }

  @Benchmark
  public String cosIdGenerateAsString(Peers peers) { return peers.cosId.generateAsString(); }

  @Benchmark
  public String cosIdStringGenerator(Peers peers) { return peers.cosIdStrings.generateAsString(); }

  @Benchmark
  public String tsid() { return TsidCreator.getTsid().toString(); }
}
