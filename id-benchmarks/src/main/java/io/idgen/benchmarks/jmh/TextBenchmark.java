package io.idgen.benchmarks.jmh;

import com.github.f4b6a3.tsid.TsidCreator;
import org.openjdk.jmh.annotations.Benchmark;

/** IDs as text. */
public class TextBenchmark {

  @Benchmark
  public String idgenDecimal(Wired app) {
    return app.snowflake.nextIdString();
  }

  @Benchmark
  public String idgenBase32(Wired app) {
    return app.base32.nextIdString();
  }

  @Benchmark
  public String idgenBase62(Wired app) {
    return app.base62.nextIdString();
  }

  @Benchmark
  public String cosIdGenerateAsString(Peers peers) {
    return peers.cosId.generateAsString();
  }

  @Benchmark
  public String cosIdStringGenerator(Peers peers) {
    return peers.cosIdStrings.generateAsString();
  }

  @Benchmark
  public String tsid() {
    return TsidCreator.getTsid().toString();
  }
}
