package io.idgen.benchmarks.jmh;

import java.time.Duration;
import java.util.Objects;
import org.openjdk.jmh.annotations.Benchmark;

/** Strict order through Redis, with ranges from MariaDB. */
public class SequenceBenchmark {

  @Benchmark
  public long idgenSequence(Wired app) {
    return app.sequence.nextId();
  }

  @Benchmark
  public String idgenSerial(Wired app) {
    return app.serial.next();
  }

  @Benchmark
  public long incrThenExpire(Wired app) {
    long number = limitIncr(app);
    app.redis.expire("by-hand", Duration.ofDays(1));
    return number;
  }

  /** One bare round trip. */
  @Benchmark
  public long limitIncr(Wired app) {
    return Objects.requireNonNull(app.redis.opsForValue().increment("by-hand"));
  }
}
