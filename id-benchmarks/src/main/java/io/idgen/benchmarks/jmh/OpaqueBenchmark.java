package io.idgen.benchmarks.jmh;

import io.idgen.opaque.OpaqueIds;
import java.util.List;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Opaque public IDs. No peer encrypts. */
@State(Scope.Benchmark)
public class OpaqueBenchmark {

  private final OpaqueIds opaque = new OpaqueIds(List.of(UUID.randomUUID().toString()));
  private final String[] texts =
      ThreadLocalRandom.current()
          .longs(1_024, 0, Long.MAX_VALUE)
          .mapToObj(opaque::encode)
          .toArray(String[]::new);

  @Benchmark
  public String idgenEncode() {
    return opaque.encode(ThreadLocalRandom.current().nextLong() >>> 1);
  }

  @Benchmark
  public OptionalLong idgenDecode() {
    return opaque.decode(texts[ThreadLocalRandom.current().nextInt(texts.length)]);
  }
}
