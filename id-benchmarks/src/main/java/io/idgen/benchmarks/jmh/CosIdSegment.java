package io.idgen.benchmarks.jmh;

import com.zaxxer.hikari.HikariDataSource;
import io.idgen.benchmarks.App;
import me.ahoo.cosid.jdbc.JdbcIdSegmentDistributor;
import me.ahoo.cosid.segment.SegmentChainId;
import me.ahoo.cosid.segment.concurrent.PrefetchWorkerExecutorService;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.springframework.boot.jdbc.DataSourceBuilder;

/** CosId's segment chain, on the same database and with the same step as idgen's segment. */
@State(Scope.Benchmark)
public class CosIdSegment {
  private final HikariDataSource database =
      DataSourceBuilder.create().type(HikariDataSource.class).url(App.databaseUrl()).build();
  final SegmentChainId chain =
      new SegmentChainId(new JdbcIdSegmentDistributor("bench", "segment", 1_000, database));

  @TearDown
  public void close() {
    chain.close();
    PrefetchWorkerExecutorService.shared().shutdown();
    database.close();
  }
}
