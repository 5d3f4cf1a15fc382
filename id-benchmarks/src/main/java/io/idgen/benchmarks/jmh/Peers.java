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
import com.baomidou.mybatisplus.core.incrementer.DefaultIdentifierGenerator;
import cn.hutool.core.lang.Snowflake;
import me.ahoo.cosid.cosid.Radix62CosIdGenerator;
import com.github.yitter.idgen.DefaultIdGenerator;
import com.github.yitter.contract.IdGeneratorOptions;

/** The other Snowflake generators, each on its defaults and with a fixed worker ID. */
@State(Scope.Benchmark)
public class Peers {
  final DefaultIdentifierGenerator mybatisPlus = new DefaultIdentifierGenerator(1, 1);
  final Snowflake hutool = new Snowflake(1, 1);
  final SnowflakeId cosId = new MillisecondSnowflakeId(1);
  final Radix62CosIdGenerator cosIdStrings = new Radix62CosIdGenerator(1);
  final DefaultIdGenerator yitter = new DefaultIdGenerator(new IdGeneratorOptions((short) 1));
}
