package io.idgen.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.idgen.faults.app.Call;
import io.idgen.testing.TestRedis;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.condition.OS;

/**
 * A test after which every ID of every process is compared. The pool has one slot unless a scenario
 * says otherwise: see {@code application.properties}.
 */
abstract class Scenario {

  static final String TWO_SLOTS = "idgen.snowflake.excluded-slots=2-1023";

  /** By then every grant that was made before a fault has run out, and the floor has passed. */
  static final int PAST_THE_LEASE_SECONDS = 13;

  Rig rig;
  int sequenceBits = 12;
  boolean callsMayFail;

  @BeforeAll
  static void needsPosixSignals() {
    assumeFalse(OS.WINDOWS.isCurrentOs());
  }

  /** A program cannot be run while a process that was forked during its unpacking is starting. */
  @BeforeAll
  static void unpackRedisBeforeAnyFork() throws ClassNotFoundException {
    Class.forName(TestRedis.class.getName());
  }

  @BeforeEach
  void setUpRig(TestInfo test) throws IOException {
    String method = test.getTestMethod().orElseThrow().getName();
    String variant = test.getDisplayName().startsWith("[") ? test.getDisplayName() : "";
    rig = new Rig(method + variant.replaceAll("\\W+", "-").replaceAll("-$", ""));
  }

  @AfterEach
  void compareEveryId() throws Exception {
    try {
      rig.instances().forEach(Instance::kill);
      rig.instances().stream()
          .flatMap(instance -> instance.loads().stream())
          .distinct()
          .forEach(load -> {
            List<List<Call>> calls =
                rig.instances().stream().map(each -> each.journal(load).all()).toList();
            Audit audit = Audit.of(calls, sequenceBits);
            rig.report(load, audit);
            judge(load, audit, calls.stream().flatMap(List::stream).toList());
          });
    } finally {
      rig.close();
    }
  }

  /**
   * Starts a newcomer beside a holder that is cut off, with a grant that the store has forgotten.
   */
  void assertTakesOverAbove(long granted, Instance newcomer) throws Exception {
    rig.report("newcomer's first ID after", newcomer.start());
    newcomer.awaitRightTimestamps();
    Waits.seconds(3);
    assertThat(Instance.timestamp(newcomer.calls().getFirst().id()))
        .isGreaterThanOrEqualTo(granted);
  }

  void judge(String load, Audit audit, List<Call> calls) {
    assertThat(audit.ids()).as("IDs issued").isPositive();
    assertThat(audit)
        .isEqualTo(new Audit(audit.ids(), callsMayFail ? audit.failedCalls() : 0, 0, 0, 0));
    assertThat(calls.stream().filter(call -> call.id() == Call.FAILED).count())
        .as("calls that threw something other than IdUnavailableException")
        .isZero();
  }
}
