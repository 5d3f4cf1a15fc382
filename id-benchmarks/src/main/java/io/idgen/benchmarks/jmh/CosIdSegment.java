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
import javax.sql.DataSource;
import org.springframework.boot.jdbc.DataSourceBuilder;
import me.ahoo.cosid.segment.SegmentChainId;
import me.ahoo.cosid.jdbc.JdbcIdSegmentDistributor;
import me.ahoo.cosid.segment.concurrent.PrefetchWorkerExecutorService;

/** CosId's segment chain, on the same database and with the same step as idgen's segment. */
@State(Scope.Benchmark)
public class CosIdSegment {
  private final DataSource database = DataSourceBuilder.create().url(App.databaseUrl()).build();
  final SegmentChainId chain = new SegmentChainId(new JdbcIdSegmentDistributor("bench", "segment", 1_000, database));

  @TearDown
  public void close() {
    chain.close();
    PrefetchWorkerExecutorService.shared().shutdown();
  }
}
