package io.idgen.testing;

import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.springframework.util.FileSystemUtils;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisException;
import redis.embedded.core.ExecutableProvider;

/**
 * A real Redis process on loopback, with a directory of its own. It is the binary that the system
 * property {@code redis.binary} names, or else the embedded one.
 */
public final class TestRedis implements AutoCloseable {

  public static final String HOST = "127.0.0.1";

  private static final File BINARY = findBinary();

  /** Empty at first; a Sentinel does not start without a file to write to. */
  private static final String CONFIG = "redis.conf";

  private static TestRedis shared;

  private final int port = Ports.free();
  private final Path directory;
  private final boolean kvrocks;
  private final List<String> options;
  private Process process;

  /** Starts a server with these further command-line options. */
  public TestRedis(String... options) {
    this(false, options);
  }

  private TestRedis(boolean kvrocks, String... options) {
    this.kvrocks = kvrocks;
    this.options = List.of(options);
    try {
      directory = Files.createTempDirectory("test-redis");
      Files.createFile(directory.resolve(CONFIG));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    start();
  }

  /** Returns one server for all tests that neither break it nor wipe it. */
  public static synchronized TestRedis shared() {
    if (shared == null) {
      shared = new TestRedis();
    }
    return shared;
  }

  /**
   * Starts the Kvrocks that the system property {@code kvrocks.binary} names, or the one on PATH.
   */
  public static TestRedis kvrocks() {
    return new TestRedis(true, "--dir", ".", "--workers", "2");
  }

  public int port() {
    return port;
  }

  public long pid() {
    return process.pid();
  }

  /** Returns the properties that point a Boot application at this server. */
  public String[] properties() {
    return new String[] {"spring.data.redis.host=" + HOST, "spring.data.redis.port=" + port};
  }

  /** Opens a connection for the test's own commands. */
  public Jedis connect() {
    return new Jedis(HOST, port, 10_000);
  }

  /** Starts the server again on its port, with whatever it last saved. */
  public void start() {
    List<String> command = new ArrayList<>();
    command.addAll(
        kvrocks
            ? List.of(System.getProperty("kvrocks.binary", "kvrocks"))
            : List.of(BINARY.getPath(), CONFIG, "--save", ""));
    command.addAll(List.of("--bind", HOST, "--port", "" + port));
    command.addAll(options);
    Path log = directory.resolve("redis.log");
    try {
      process =
          new ProcessBuilder(command)
              .directory(directory.toFile())
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
      for (int attempt = 0; !answers(); attempt++) {
        if (!process.isAlive() || attempt > 1_500) {
          throw new IllegalStateException("Redis did not start: " + Files.readString(log));
        }
        LockSupport.parkNanos(20_000_000);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Saves the data as it is now. */
  public void snapshot() {
    try (Jedis redis = connect()) {
      if (kvrocks) {
        redis.bgsave();
        await().until(() -> Files.exists(directory.resolve("backup")));
      } else {
        redis.save();
      }
    }
  }

  /** Kills the server, and starts it with the data of the last {@link #snapshot}. */
  public void restartFromSnapshot() throws IOException {
    kill();
    if (kvrocks) {
      FileSystemUtils.deleteRecursively(directory.resolve("db"));
      Files.move(directory.resolve("backup"), directory.resolve("db"));
    }
    start();
  }

  /** Ends the process at once, so that it saves nothing. */
  public void kill() {
    if (process != null) {
      process.destroyForcibly().onExit().join();
    }
  }

  @Override
  public void close() {
    kill();
    FileSystemUtils.deleteRecursively(directory.toFile());
  }

  private boolean answers() {
    try (Jedis redis = connect()) {
      return redis.ping().equals("PONG");
    } catch (JedisException notYet) {
      return false;
    }
  }

  private static File findBinary() {
    String chosen = System.getProperty("redis.binary", "");
    try {
      return chosen.isEmpty()
          ? ExecutableProvider.newJarResourceProvider().get()
          : new File(chosen);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
