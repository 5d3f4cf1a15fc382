package io.idgen.benchmarks.jmh;

import io.idgen.IdGenerator;
import io.idgen.SerialGenerator;
import io.idgen.benchmarks.App;
import io.idgen.snowflake.SnowflakeGenerator;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.data.redis.core.StringRedisTemplate;

/** The beans that the starter wires, on the real servers. */
@State(Scope.Benchmark)
public class Wired {

  /** The system property that names other profiles than the usual one. */
  public static final String PROFILES = "bench.profiles";

  final ConfigurableApplicationContext context =
      App.start(System.getProperty(PROFILES, "counters"));
  final IdGenerator snowflake = context.getBean(IdGenerator.class);
  final IdGenerator base32 = context.getBean("base32", IdGenerator.class);
  final IdGenerator base62 = context.getBean("base62", IdGenerator.class);
  final SnowflakeGenerator sharded = context.getBean("sharded", SnowflakeGenerator.class);
  final IdGenerator segment = context.getBean("segment", IdGenerator.class);
  final IdGenerator sequence = context.getBean("sequence", IdGenerator.class);
  final SerialGenerator serial = context.getBean(SerialGenerator.class);
  final StringRedisTemplate redis = context.getBean(StringRedisTemplate.class);

  @TearDown
  public void close() {
    context.close();
  }
}
