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
import com.baomidou.mybatisplus.core.toolkit.IdWorker;
import cn.hutool.core.util.IdUtil;

/** Snowflake IDs, as fast as they come. */
public class SnowflakeBenchmark {

  @Benchmark
  public long idgenNextId(Wired app) { return app.snowflake.nextId(); }

  @Benchmark
  public long idgenIdWorker(Wired app) { return IdWorker.getId(); }

  @Benchmark
  public long idgenHutoolIdUtil(Wired app) { return IdUtil.getSnowflakeNextId(); }

  @Benchmark
  public long mybatisPlus(Peers peers) { return peers.mybatisPlus.nextId(peers); }

  @Benchmark
  public long hutool(Peers peers) { return peers.hutool.nextId(); }

  @Benchmark
  public long cosId(Peers peers) { return peers.cosId.generate(); }

  @Benchmark
  public long yitter(Peers peers) { return peers.yitter.newLong(); }

  @Benchmark
  public long tsid() { return TsidCreator.getTsid().toLong(); }
}
