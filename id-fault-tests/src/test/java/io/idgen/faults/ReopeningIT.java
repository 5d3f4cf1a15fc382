package io.idgen.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.faults.app.Reopening;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A context that is opened and closed again and again leaves no thread and no complaint. */
class ReopeningIT extends Scenario {

  @Test
  @Tag("quick")
  void reopened() throws Exception {
    reopen(Rig.at(rig.redis().port()));
  }

  @ParameterizedTest
  @EnumSource
  @Tag("long")
  void reopenedOn(Topology.Kind kind) throws Exception {
    reopen(kind.start(rig).properties());
  }

  private void reopen(List<String> redis) throws Exception {
    List<String> properties = new ArrayList<>(redis);
    // A slot is not given back, so with only one each opening would wait out the lease.
    properties.add("idgen.snowflake.excluded-slots=");
    Jvm jvm =
        rig.own(new Jvm(rig.directory(), Reopening.class, properties, Map.of(), Reopening.ID));

    assertThat(jvm.awaitExit()).isZero();

    assertThat(jvm.numbersAfter(Reopening.ID)).hasSize(Reopening.TIMES).doesNotHaveDuplicates();
    assertThat(jvm.linesWith(Reopening.LEFT)).containsExactly(Reopening.LEFT + "[]");
    assertThat(jvm.log()).noneMatch(Jvm::isComplaint);
    rig.report("contexts", Reopening.TIMES);
  }
}
