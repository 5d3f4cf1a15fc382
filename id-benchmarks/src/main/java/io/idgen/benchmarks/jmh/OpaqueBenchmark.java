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
import io.idgen.opaque.OpaqueIds;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;

/** Opaque public IDs. No peer encrypts. */
@State(Scope.Benchmark)
public class OpaqueBenchmark {

  private final OpaqueIds opaque = new OpaqueIds(List.of(UUID.randomUUID().toString()));
  private final String[] texts = ThreadLocalRandom.current().longs(1_024, 0, Long.MAX_VALUE).mapToObj(opaque::encode).toArray(String[]::new);

  @Benchmark
  public String idgenEncode() { return opaque.encode(ThreadLocalRandom.current().nextLong() >>> 1); }

  @Benchmark
  public OptionalLong idgenDecode() { return opaque.decode(texts[ThreadLocalRandom.current().nextInt(texts.length)]); }
}
