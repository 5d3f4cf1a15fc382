package io.idgen.benchmarks.jmh;

import cn.hutool.core.util.IdUtil;
import com.baomidou.mybatisplus.core.toolkit.IdWorker;
import com.github.f4b6a3.tsid.TsidCreator;
import java.util.concurrent.atomic.AtomicLong;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Snowflake IDs, as fast as they come. */
@State(Scope.Benchmark)
public class SnowflakeBenchmark {

  private final AtomicLong counter = new AtomicLong();

  @Benchmark
  public long idgenNextId(Wired app) {
    return app.snowflake.nextId();
  }

  @Benchmark
  public long idgenIdWorker(Wired app) {
    return IdWorker.getId();
  }

  @Benchmark
  public long idgenHutoolIdUtil(Wired app) {
    return IdUtil.getSnowflakeNextId();
  }

  @Benchmark
  public long mybatisPlus(Peers peers) {
    return peers.mybatisPlus.nextId(peers);
  }

  @Benchmark
  public long hutool(Peers peers) {
    return peers.hutool.nextId();
  }

  @Benchmark
  public long cosId(Peers peers) {
    return peers.cosId.generate();
  }

  @Benchmark
  public long yitter(Peers peers) {
    return peers.yitter.newLong();
  }

  @Benchmark
  public long tsid() {
    return TsidCreator.getTsid().toLong();
  }

  @Benchmark
  public long limitAtomicAdd() {
    return counter.getAndIncrement();
  }
}
