package io.idgen.benchmarks.jmh;

import cn.hutool.core.lang.Snowflake;
import com.baomidou.mybatisplus.core.incrementer.DefaultIdentifierGenerator;
import com.github.yitter.contract.IdGeneratorOptions;
import com.github.yitter.idgen.DefaultIdGenerator;
import me.ahoo.cosid.cosid.Radix62CosIdGenerator;
import me.ahoo.cosid.snowflake.MillisecondSnowflakeId;
import me.ahoo.cosid.snowflake.SnowflakeId;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The other Snowflake generators, each on its defaults and with a fixed worker ID. */
@State(Scope.Benchmark)
public class Peers {
  final DefaultIdentifierGenerator mybatisPlus = new DefaultIdentifierGenerator(1, 1);
  final Snowflake hutool = new Snowflake(1, 1);
  final SnowflakeId cosId = new MillisecondSnowflakeId(1);
  final Radix62CosIdGenerator cosIdStrings = new Radix62CosIdGenerator(1);
  final DefaultIdGenerator yitter = new DefaultIdGenerator(new IdGeneratorOptions((short) 1));
}
