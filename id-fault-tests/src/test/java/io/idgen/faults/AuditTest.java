package io.idgen.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.faults.app.Call;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class AuditTest {

  @Test
  void findsNothingInTicksThatAreKeptApart() {
    assertThat(Audit.of(List.of(calls(0x10, 0x11, 0x30), calls(0x20, Call.UNAVAILABLE, 0x21)), 4))
        .isEqualTo(new Audit(5, 1, 0, 0, 0));
  }

  @Test
  void findsASharedTickThatGaveNoDuplicate() {
    assertThat(Audit.of(List.of(calls(0x10, 0x11), calls(0x1f)), 4))
        .isEqualTo(new Audit(3, 0, 0, 1, 0));
  }

  @Test
  void findsDuplicatesAndStepsBack() {
    assertThat(Audit.of(List.of(calls(0x20, 0x10), calls(0x20)), 4))
        .isEqualTo(new Audit(3, 0, 1, 1, 1));
  }

  @Test
  void onlyCallsThatDoNotOverlapHaveAnOrder() {
    Call first = new Call(0, 10, 20, 2);

    assertThat(Audit.outOfOrder(List.of(first, new Call(0, 15, 30, 1)))).isZero();
    assertThat(Audit.outOfOrder(List.of(first, new Call(0, 25, 30, 1)))).isOne();
  }

  private static List<Call> calls(long... ids) {
    return LongStream.of(ids).mapToObj(id -> new Call(0, 0, 0, id)).toList();
  }
}
