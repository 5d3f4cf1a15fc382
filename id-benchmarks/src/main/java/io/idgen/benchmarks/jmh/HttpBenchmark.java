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
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;

/** Requests to the ID service over loopback, with the client on the same cores. */
@State(Scope.Benchmark)
public class HttpBenchmark {

  private final ConfigurableApplicationContext context = App.start("http");
  private final String root = "http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port");

  @TearDown
  public void close() { context.close(); }

  @Benchmark
  public byte[] idgenOneId() throws IOException { return get("/api/snowflake/get/x"); }

  @Benchmark
  public byte[] idgenThousandIds() throws IOException { return get("/api/ids/default?count=1000"); }

  @Benchmark
  public byte[] limitConstantReply() throws IOException { return get("/constant"); }

  private byte[] get(String path) throws IOException {
    try (InputStream reply = URI.create(root + path).toURL().openStream()) { return reply.readAllBytes(); }
  }
}
