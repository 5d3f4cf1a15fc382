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
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.data.redis.core.StringRedisTemplate;

/** The beans that the starter wires, on the real servers. */
@State(Scope.Benchmark)
public class Wired {
  final ConfigurableApplicationContext context = App.start("counters");
  final IdGenerator snowflake = context.getBean(IdGenerator.class);
  final IdGenerator base32 = context.getBean("base32", IdGenerator.class);
  final IdGenerator base62 = context.getBean("base62", IdGenerator.class);
  final SnowflakeGenerator sharded = context.getBean("sharded", SnowflakeGenerator.class);
  final IdGenerator segment = context.getBean("segment", IdGenerator.class);
  final IdGenerator sequence = context.getBean("sequence", IdGenerator.class);
  final SerialGenerator serial = context.getBean(SerialGenerator.class);
  final StringRedisTemplate redis = context.getBean(StringRedisTemplate.class);

  @TearDown
  public void close() { context.close(); }
}
