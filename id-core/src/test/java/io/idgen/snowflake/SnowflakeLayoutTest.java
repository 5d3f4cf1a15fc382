package io.idgen.snowflake;

import static io.idgen.snowflake.SnowflakeLayout.CLASSIC;
import static io.idgen.snowflake.SnowflakeLayout.JS_SAFE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Instant;
import org.junit.jupiter.api.Test;

class SnowflakeLayoutTest {

  @Test
  void decodesEachField() {
    long id = 1_000L << 22 | 3L << 17 | 29L << 12 | 4_095;

    assertThat(CLASSIC.decode(id))
        .isEqualTo(new DecodedId(Instant.parse("2010-11-04T01:42:55.657Z"), 3, 29, 4_095));
  }

  @Test
  void theFirstIdOfAnInstantDividesEarlierFromLater() {
    Instant instant = Instant.parse("2027-01-02T03:04:05.006Z");
    long first = CLASSIC.firstIdAt(instant.plusNanos(999_999));

    assertThat(CLASSIC.decode(first)).isEqualTo(new DecodedId(instant, 0, 0, 0));
    assertThat(CLASSIC.decode(first - 1).time()).isEqualTo(instant.minusMillis(1));
    assertThat(CLASSIC.firstIdAt(Instant.MIN)).isZero();
    assertThatIllegalArgumentException().isThrownBy(() -> CLASSIC.firstIdAt(Instant.MAX));
  }

  @Test
  void refusesWhatIsNoIdOfTheLayout() {
    assertThat(JS_SAFE.decode((1L << 53) - 1).time()).isEqualTo(JS_SAFE.end());
    assertThatIllegalArgumentException().isThrownBy(() -> JS_SAFE.decode(1L << 53));
    assertThatIllegalArgumentException().isThrownBy(() -> CLASSIC.decode(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> new SnowflakeLayout(42, 5, 5, 12, 0));
  }
}
