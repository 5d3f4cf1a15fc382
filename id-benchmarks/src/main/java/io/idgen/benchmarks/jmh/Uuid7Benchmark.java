package io.idgen.benchmarks.jmh;

import com.fasterxml.uuid.Generators;
import com.fasterxml.uuid.NoArgGenerator;
import io.idgen.uuid.Uuids;
import java.util.UUID;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** UUIDs of version 7, beside java-uuid-generator. */
@State(Scope.Benchmark)
public class Uuid7Benchmark {

  private final Uuids uuids = new Uuids();
  private final NoArgGenerator library = Generators.timeBasedEpochGenerator();

  @Benchmark
  public UUID idgen() {
    return uuids.v7();
  }

  @Benchmark
  public UUID javaUuidGenerator() {
    return library.generate();
  }
}
