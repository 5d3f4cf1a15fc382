package io.idgen.internal.counter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.IdUnavailableException;
import io.idgen.support.StoreKey;
import io.idgen.testing.CounterSetup;
import io.idgen.testing.FakeDatabase;
import io.idgen.testing.FakeWorld;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An instance that lacks Bouncy Castle, as an old one does while scrambling is rolled out. */
class WithoutCipherTest {

  @Test
  void aPeriodThatAnotherInstanceScrambledIsRefusedAtOnceAndShowsInTheStatus() throws Exception {
    List<URL> classPath = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!entry.contains("bcprov")) {
        classPath.add(new File(entry).toURI().toURL());
      }
    }
    try (var loader =
        new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      loader
          .loadClass(Scenario.class.getName())
          .asSubclass(Runnable.class)
          .getConstructor()
          .newInstance()
          .run();
    }
  }

  public static final class Scenario implements Runnable {
    @Override
    public void run() {
      FakeWorld world = new FakeWorld(1);
      FakeDatabase database = new FakeDatabase();
      SerialNumberGenerator serial =
          new CounterSetup(new StoreKey("t", "n"))
              .written("", "yyMMddHH", 6, ZoneOffset.UTC, true)
              .serial(
                  () -> Instant.ofEpochMilli(world.millis()),
                  new CounterStores(database, null),
                  world.newProcess());
      world.passMillis(Duration.ofHours(1).toMillis());
      long hour =
          Instant.ofEpochMilli(world.millis()).truncatedTo(ChronoUnit.HOURS).getEpochSecond();
      database.advance(new StoreKey("t", "n@hours@@period"), (hour << Periods.NUMBER_BITS) + 1, 2);
      long start = world.millis();

      assertThatThrownBy(serial::next)
          .isInstanceOf(IdUnavailableException.class)
          .hasMessageContaining("Bouncy Castle");
      assertThat(world.millis() - start).isLessThan(10);
      assertThat(serial.status().available()).isFalse();

      world.passMillis(Duration.ofHours(1).toMillis());
      assertThat(serial.next()).endsWith("000001");
      assertThat(serial.status().available()).isTrue();
    }
  }
}
