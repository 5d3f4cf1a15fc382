package io.idgen.internal.support;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import io.idgen.IdGenerator;
import io.idgen.IdUnavailableException;
import io.idgen.Idgen;
import io.idgen.counter.CounterSettings;
import io.idgen.counter.MemoryCounterStore;
import io.idgen.lease.MemoryLeaseStore;
import io.idgen.snowflake.SnowflakeGenerator;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.io.TempDir;

/** A real heap that another task fills and releases, in a JVM of its own. */
class FullHeapIT {

  /**
   * With the limit, G1 can refuse one more allocation after the heap is released. That would end
   * the test's own thread before it has checked anything.
   */
  private static final String NO_OVERHEAD_LIMIT = "-XX:-UseGCOverheadLimit";

  @RepeatedTest(2)
  void renewalsAndFetchesGoOnAfterwards(@TempDir Path directory) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    File output = directory.resolve("output").toFile();
    Process process =
        new ProcessBuilder(
                java,
                "-Xmx32m",
                "-XX:+UseG1GC",
                NO_OVERHEAD_LIMIT,
                "-cp",
                classPath,
                Hog.class.getName())
            .redirectErrorStream(true)
            .redirectOutput(output)
            .start();
    try {
      assertThat(process.waitFor(120, SECONDS)).as(() -> contentOf(output)).isTrue();
      assertThat(process.exitValue()).as(() -> contentOf(output)).isEqualTo(Hog.RECOVERED);
    } finally {
      process.destroyForcibly();
    }
  }

  static final class Hog {

    static final int RECOVERED = 42;

    private static Object[] hoard;

    private Hog() {}

    public static void main(String[] arguments) {
      Idgen idgen =
          Idgen.builder()
              .leaseStore(new MemoryLeaseStore())
              .counterStore(new MemoryCounterStore())
              .build();
      SnowflakeGenerator snowflake = idgen.newSnowflake();
      IdGenerator segment = idgen.newSegment("orders", new CounterSettings());
      awaitRenewals(snowflake, 1);
      segment.nextIds(5_000);
      List<Thread> loops = loopThreads();

      for (long end = System.nanoTime() + SECONDS.toNanos(3); System.nanoTime() < end; ) {
        try {
          while (true) {
            hoard = new Object[] {hoard};
          }
        } catch (OutOfMemoryError full) {
          drawWhatIsLeft(segment);
        }
      }
      hoard = null;

      awaitRenewals(snowflake, 2);
      segment.nextIds(200_000);
      // One thread that survives by luck would be enough for the work above.
      assertThat(loops).isNotEmpty().allMatch(Thread::isAlive);
      System.exit(RECOVERED);
    }

    private static List<Thread> loopThreads() {
      return Thread.getAllStackTraces().keySet().stream()
          .filter(thread -> thread.getName().matches("idgen-.*-(worker|check|timer)-.*"))
          .toList();
    }

    /** Makes the segment ask for its next range while the heap is full. */
    private static void drawWhatIsLeft(IdGenerator segment) {
      try {
        for (int i = 0; i < 5_000; i++) {
          segment.nextId();
        }
      } catch (OutOfMemoryError | IdUnavailableException expected) {
        // Calls may fail as long as there is no memory.
      }
    }

    private static void awaitRenewals(SnowflakeGenerator snowflake, int count) {
      long wanted = snowflake.status().lease().renewals() + count;
      for (int i = 0; snowflake.status().lease().renewals() < wanted; i++) {
        if (i == 3_000) {
          throw new IllegalStateException("Renewal has ended");
        }
        Clock.SYSTEM.park(10_000_000);
      }
    }
  }
}
