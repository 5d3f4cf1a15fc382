package io.idgen.sample;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.awaitility.Awaitility.await;

import io.idgen.testing.Ports;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The packaged sample, running as a process of its own on free ports. */
final class Sample implements AutoCloseable {

  private static final Pattern URL = Pattern.compile("Open (http://\\S+)/ ");
  private static final HttpClient HTTP = HttpClient.newHttpClient();

  final int redisPort;
  final int h2Port;
  final Process process;
  private final Path log;

  record Reply(int status, String text) {
    JsonNode json() {
      return JsonMapper.shared().readTree(text);
    }
  }

  Sample(String... settings) throws IOException {
    this(Ports.free(), Ports.free(), settings);
  }

  Sample(int redisPort, int h2Port, String... settings) throws IOException {
    this.redisPort = redisPort;
    this.h2Port = h2Port;
    log = Files.createTempFile(Path.of("target"), "sample", ".log");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Duser.language=en"));
    command.addAll(List.of("-jar", "target/id-sample-app.jar", "--server.port=0"));
    command.addAll(List.of("--sample.redis-port=" + redisPort, "--sample.h2-port=" + h2Port));
    command.addAll(List.of(settings));
    process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
  }

  /** Starts a further instance that joins this one. */
  Sample join() throws IOException {
    return new Sample(redisPort, h2Port, "--spring.profiles.active=join");
  }

  /** Waits until the sample has started or given up, and returns all that it printed. */
  String output() {
    await()
        .atMost(180, SECONDS)
        .pollDelay(0, SECONDS)
        .until(() -> !process.isAlive() || URL.matcher(printed()).find());
    return printed();
  }

  String url() {
    Matcher url = URL.matcher(output());
    if (!url.find()) {
      throw new AssertionError("The sample did not start:\n" + printed());
    }
    return url.group(1);
  }

  Reply get(String path) {
    return send(HttpRequest.newBuilder(URI.create(url() + path)));
  }

  Reply post(String path, String json) {
    return send(
        HttpRequest.newBuilder(URI.create(url() + path))
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(json)));
  }

  /** Orders something for the newest user. */
  Reply newOrder() {
    return newOrder("null");
  }

  /** Does so in a shop, given as JSON. */
  Reply newOrder(String shop) {
    JsonNode user = get("/users").json().at("/records/0/id");
    return post("/orders", "{\"userId\": " + user + ", \"item\": \"tea\", \"shop\": " + shop + "}");
  }

  /** Asks the process to end, which runs the same hooks as Ctrl-C. */
  @Override
  public void close() {
    process.destroy();
    process.onExit().orTimeout(120, SECONDS).join();
  }

  private static Reply send(HttpRequest.Builder request) {
    HttpResponse<String> response =
        HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join();
    return new Reply(response.statusCode(), response.body());
  }

  private String printed() {
    try {
      return Files.readString(log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
