package io.idgen.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** A child JVM on the tests' class path, with a directory and a log of its own. */
final class Jvm implements AutoCloseable {

  /** Starting takes all of a core; more at once would only starve those that are running. */
  private static final Semaphore STARTING =
      new Semaphore(Runtime.getRuntime().availableProcessors(), true);

  private static final List<String> CHEAP =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmn48m", "-Xmx192m");

  private static final String DATABASE_JARS =
      "(spring.*-(jdbc|sql)|HikariCP|h2|.*postgres.*|maria.*)-.*";
  private static final String WEB_JARS = ".*(tomcat|-web|servlet|-http|jackson).*";

  private final Path log;
  private final Process process;

  /** Returns once the child has printed {@code started}. */
  Jvm(
      Path directory,
      Class<?> main,
      List<String> properties,
      Map<String, String> environment,
      String started)
      throws IOException {
    log = Files.createDirectories(directory).resolve("log.txt");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(CHEAP);
    properties.forEach(property -> command.add("-D" + property));
    command.addAll(List.of("-cp", classPath(properties), main.getName()));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().putAll(environment);
    STARTING.acquireUninterruptibly();
    try {
      process = builder.start();
      Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
      awaitLine(started);
    } finally {
      STARTING.release();
    }
  }

  /** Leaves out what an application would not have unless it has a database or serves HTTP. */
  private static String classPath(List<String> properties) {
    boolean database = properties.stream().anyMatch(each -> each.startsWith("spring.datasource"));
    boolean web = properties.stream().anyMatch(each -> each.startsWith("server.port"));
    return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(jar -> database || !new File(jar).getName().matches(DATABASE_JARS))
        .filter(jar -> web || !new File(jar).getName().matches(WEB_JARS))
        .collect(Collectors.joining(File.pathSeparator));
  }

  static boolean isComplaint(String line) {
    return line.contains(" WARN ") || line.contains(" ERROR ") || line.contains("Exception");
  }

  List<String> log() {
    try {
      return Files.readAllLines(log, ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  List<String> logFrom(int firstLine) {
    return log().stream().skip(firstLine).toList();
  }

  List<String> linesWith(String text) {
    return log().stream().filter(line -> line.contains(text)).toList();
  }

  /** Returns the numbers that the child has printed after this text. */
  List<Long> numbersAfter(String text) {
    return linesWith(text).stream()
        .map(line -> Long.valueOf(line.substring(text.length())))
        .toList();
  }

  void awaitLine(String text) {
    await("the line '" + text + "'", () -> !linesWith(text).isEmpty());
  }

  /** Waits for something that the child has to do, and gives up if it ends without. */
  Duration await(String what, BooleanSupplier done) {
    return Waits.until(
        what + " (see " + log + ")",
        () -> {
          boolean alive = process.isAlive();
          if (done.getAsBoolean()) {
            return true;
          }
          if (!alive) {
            throw new AssertionError("Ended before " + what + ":\n" + String.join("\n", log()));
          }
          return false;
        });
  }

  void sendByte() throws IOException {
    process.getOutputStream().write('\n');
    process.getOutputStream().flush();
  }

  void signal(Signal signal) throws Exception {
    signal.send(process.pid());
  }

  /** Sends SIGTERM. */
  void terminate() {
    process.toHandle().destroy();
  }

  int awaitExit() {
    await("its end", () -> !process.isAlive());
    return process.exitValue();
  }

  /** Sends SIGKILL. */
  @Override
  public void close() {
    process.destroyForcibly();
    awaitExit();
  }
}
