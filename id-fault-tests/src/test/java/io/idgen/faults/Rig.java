package io.idgen.faults;

import io.idgen.faults.app.App;
import io.idgen.faults.app.Gate;
import io.idgen.testing.Proxy;
import io.idgen.testing.TestRedis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.springframework.util.FileSystemUtils;

/** The servers and applications of one scenario. Their logs stay in {@code target/faults}. */
final class Rig {

  private final Path directory;
  private final Deque<AutoCloseable> owned = new ArrayDeque<>();
  private final List<Instance> instances = new ArrayList<>();
  private final List<String> findings = new ArrayList<>();

  Rig(String name) throws IOException {
    directory = Path.of("target", "faults", name).toAbsolutePath();
    FileSystemUtils.deleteRecursively(directory);
    Files.createDirectories(directory);
  }

  static List<String> at(int port) {
    return List.of("spring.data.redis.host=" + TestRedis.HOST, "spring.data.redis.port=" + port);
  }

  Path directory() {
    return directory;
  }

  <T extends AutoCloseable> T own(T resource) {
    owned.push(resource);
    return resource;
  }

  TestRedis redis(String... options) {
    return own(new TestRedis(options));
  }

  Proxy proxy(TestRedis redis) throws IOException {
    return own(new Proxy(redis.port()));
  }

  /** Returns an application that waits at its gate and will draw Snowflake IDs. */
  Instance prepare(List<String> redis, String... properties) throws IOException {
    return prepare(List.of("snowflake"), Map.of(), redis, properties);
  }

  Instance prepare(
      List<String> loads, Map<String, String> environment, List<String> redis, String... properties)
      throws IOException {
    List<String> all = new ArrayList<>(redis);
    all.add("faults.loads=" + String.join(",", loads));
    all.addAll(List.of(properties));
    Path home = directory.resolve("instance-" + (instances.size() + 1));
    Instance instance =
        new Instance(own(new Jvm(home, App.class, all, environment, Gate.WAITING)), home, loads);
    instances.add(instance);
    return instance;
  }

  List<Instance> instances() {
    return instances;
  }

  /** Adds a measurement to the scenario's line in the build's output. */
  void report(String what, Object value) {
    findings.add(what + ": " + (value instanceof Duration d ? d.toMillis() + " ms" : value));
  }

  /** Ends all that was started, prints the findings, and deletes the journals. */
  void close() throws Exception {
    while (!owned.isEmpty()) {
      owned.pop().close();
    }
    String line = directory.getFileName() + " | " + String.join(" | ", findings);
    System.out.println(line);
    Files.writeString(directory.resolve("result.txt"), line + "\n");
    for (Instance instance : instances) {
      for (String load : instance.loads()) {
        Files.deleteIfExists(instance.journal(load).file());
      }
    }
  }
}
