package io.idgen.benchmarks.jmh;

import io.idgen.benchmarks.App;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.springframework.context.ConfigurableApplicationContext;

/** Requests to the ID service over loopback, with the client on the same cores. */
@State(Scope.Benchmark)
public class HttpBenchmark {

  private final ConfigurableApplicationContext context = App.start("counters,http");
  private final String root =
      "http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port");

  @TearDown
  public void close() {
    context.close();
  }

  @Benchmark
  public byte[] idgenOneId() throws IOException {
    return get("/api/snowflake/get/x");
  }

  @Benchmark
  public byte[] idgenThousandIds() throws IOException {
    return get("/api/ids/default?count=1000");
  }

  @Benchmark
  public byte[] idgenOneSerial() throws IOException {
    return get("/api/ids/serial");
  }

  @Benchmark
  public byte[] idgenThousandSerials() throws IOException {
    return get("/api/ids/serial?count=1000");
  }

  @Benchmark
  public byte[] limitConstantReply() throws IOException {
    return get("/constant");
  }

  private byte[] get(String path) throws IOException {
    try (InputStream reply = URI.create(root + path).toURL().openStream()) {
      return reply.readAllBytes();
    }
  }
}
