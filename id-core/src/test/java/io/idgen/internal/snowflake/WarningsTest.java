package io.idgen.internal.snowflake;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import io.idgen.Idgen;
import io.idgen.counter.MemoryCounterStore;
import io.idgen.lease.MemoryLeaseStore;
import io.idgen.testing.FakeNetwork;
import io.idgen.testing.FakeWorld;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

/** What works, but is not what it seems, is said once. */
class WarningsTest {

  private final Logger logger = (Logger) LoggerFactory.getLogger("io.idgen");
  private final ListAppender<ILoggingEvent> log = new ListAppender<>();
  private final Fleet fleet = new Fleet();

  @BeforeEach
  void listen() {
    log.start();
    logger.addAppender(log);
  }

  @AfterEach
  void stopListening() {
    logger.detachAppender(log);
  }

  private List<String> warnings(String part) {
    return log.list.stream()
        .filter(event -> event.getLevel().equals(Level.WARN))
        .map(ILoggingEvent::getFormattedMessage)
        .filter(message -> message.contains(part))
        .toList();
  }

  @Test
  void aLayoutWithUnderAYearLeft() {
    long end = FakeWorld.START_MILLIS - (1L << 36);
    fleet.start(settings -> settings.bits(5, 5, 17).epoch(end + Duration.ofDays(366).toMillis()));
    assertThat(warnings("under a year left")).isEmpty();

    new Fleet().start(s -> s.bits(5, 5, 17).epoch(end + Duration.ofDays(364).toMillis()));
    assertThat(warnings("under a year left")).singleElement().asString().contains("2027-12-31");
  }

  @Test
  void storesInMemory() {
    Idgen.builder().leaseStore(fleet.server.over(new FakeNetwork(fleet.world))).build().close();
    assertThat(warnings("in memory")).isEmpty();

    Idgen.builder().leaseStore(new MemoryLeaseStore()).build().close();
    Idgen.builder().counterStore(new MemoryCounterStore()).build().close();
    assertThat(warnings("in memory, which is for tests only")).hasSize(2);
  }

  @Test
  void aLeadThatOutlastsTheJumpWhichCausedItIsNotCalledWell() {
    fleet.server.stepClock(240_000);
    Fleet.Node node = fleet.start();
    node.next();
    fleet.server.stepClock(-240_000);
    fleet.world.passMillis(60_000);

    assertThat(warnings("timestamps lead this host")).hasSize(1);
    assertThat(log.list).noneMatch(event -> event.getMessage().contains("all is well"));
  }

  @Test
  void anotherLayoutThatJoinedWhileAJumpHidTheHoldersIsFound() {
    fleet.start(settings -> settings.pin(0, 0));
    fleet.server.stepClock(20_000);
    fleet.start(settings -> settings.pin(0, 1).epoch(1_600_000_000_000L));
    fleet.server.stepClock(-20_000);
    fleet.world.passMillis(60_000);

    assertThat(log.list).anyMatch(event -> event.getFormattedMessage().contains("uses the layout"));
  }

  @Test
  void aLeadOverFifteenSeconds() {
    fleet.server.wipe();
    fleet.start();
    fleet.world.passMillis(30_000);
    assertThat(warnings("timestamps lead this host")).isEmpty();

    fleet.server.stepClock(20_000);
    fleet.world.passMillis(60_000);
    assertThat(warnings("timestamps lead this host's clock by 20 s")).hasSize(1);
  }
}
