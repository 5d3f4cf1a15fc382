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
import java.util.Objects;
import java.time.Duration;

/** Strict order through Redis, with ranges from MariaDB. */
public class SequenceBenchmark {

  @Benchmark
  public long idgenSequence(Wired app) { return app.sequence.nextId(); }

  @Benchmark
  public String idgenSerial(Wired app) { return app.serial.next(); }

  @Benchmark
  public long incrThenExpire(Wired app) {
    long number = Objects.requireNonNull(app.redis.opsForValue().increment("by-hand"));
    app.redis.expire("by-hand", Duration.ofDays(1));
    return number;
  }
}
