package io.idgen.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import io.idgen.IdGenerator;
import io.idgen.IdSetupException;
import io.idgen.testing.Apps;
import io.idgen.testing.Starts;
import io.idgen.testing.TestRedis;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@ExtendWith(OutputCaptureExtension.class)
class StartupReportTest {

  @Test
  void oneEntryNamesTheStoreAndEachLibrary(CapturedOutput output) {
    Apps.on(TestRedis.shared())
        .withBean(Integration.class, () -> () -> List.of(Coverage.leased("Acme", "its keys")))
        .run(context -> assertThat(context).hasNotFailed());

    assertThat(output.getAll())
        .containsOnlyOnce("are leased from")
        .containsPattern("INFO .*are leased from redis\\.\\R  Acme: leased \\(its keys\\)");
  }

  @Test
  void aLibraryThatIsNotLeasedMakesItAWarning(CapturedOutput output) {
    Apps.inMemory()
        .withBean(Integration.class, () -> () -> List.of(Coverage.notLeased("Acme", "too odd")))
        .run(context -> assertThat(context).hasNotFailed());

    assertThat(output.getAll())
        .containsPattern("WARN .*from memory\\.\\R  Acme: NOT LEASED \\(too odd\\)");
  }

  @Test
  void aPrimaryGeneratorOfTheApplicationsIsNotTakenForLeased(CapturedOutput output) {
    Apps.inMemory()
        .withBean(IdGenerator.class, () -> mock(IdGenerator.class), bean -> bean.setPrimary(true))
        .run(context -> assertThat(context).hasNotFailed());

    assertThat(output.getAll()).contains("IdGenerator: NOT LEASED");
  }

  @Test
  void anIntegrationCanStopTheStart() {
    Integration broken =
        () -> {
          throw new IdSetupException("Acme is too old.", "Upgrade it.");
        };

    Starts.assertFails(Apps.inMemory().withBean(Integration.class, () -> broken), "too old");
  }
}
