package io.idgen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdFormatTest {

  private static IdFormat named(String name) {
    return switch (name) {
      case "base32" -> IdFormat.BASE32;
      case "base62" -> IdFormat.BASE62;
      case "usr" -> IdFormat.BASE32.withPrefix("usr_");
      default -> IdFormat.DECIMAL;
    };
  }

  @ParameterizedTest
  @CsvSource({
    "decimal, 9223372036854775807, 9223372036854775807",
    "base32, 0, 0000000000000",
    "base32, 1234, 000000000016J",
    "base32, 9223372036854775807, 7ZZZZZZZZZZZZ",
    "base62, 61, 0000000000z",
    "base62, 9223372036854775807, AzL8n0Y58m7",
    "usr, 32, usr_0000000000010"
  })
  void writesAndReadsKnownValues(String format, long id, String text) {
    assertThat(named(format).format(id)).isEqualTo(text);
    assertThat(named(format).parse(text)).isEqualTo(id);
  }

  @Test
  void fixedWidthsParseBackAndSortAsTheNumbersDo() {
    SplittableRandom random = new SplittableRandom(1);
    for (IdFormat format : List.of(IdFormat.BASE32, IdFormat.BASE62.withPrefix("ord-"))) {
      for (int i = 0; i < 20_000; i++) {
        long a = random.nextLong() >>> random.nextInt(1, 64);
        long b = random.nextLong() >>> random.nextInt(1, 64);

        assertThat(format.parse(format.format(a))).isEqualTo(a);
        assertThat(Integer.signum(format.format(a).compareTo(format.format(b))))
            .isEqualTo(Long.compare(a, b));
      }
    }
  }

  @Test
  void base32TakesEitherCaseAndLookAlikes() {
    assertThat(IdFormat.BASE32.parse("oOoOoOoOoOl6j")).isEqualTo(1234);
  }

  @ParameterizedTest
  @CsvSource({
    "decimal, 9223372036854775808, above",
    "decimal, '', 0 digits",
    "decimal, -1, '-'",
    "decimal, １２, not one of its digits",
    "base32, 8000000000000, above",
    "base32, 000000000000U, 'U'",
    "base32, 000000000000ı, not one of its digits",
    "base32, 16J, 3 digits instead of 13",
    "base62, AzL8n0Y58m8, above",
    "base62, zzzzzzzzzzz, above",
    "usr, ord_0000000000010, usr_"
  })
  void rejectsOverflowAndStrayCharacters(String format, String text, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> named(format).parse(text))
        .withMessageContaining(reason);
  }

  @Test
  void neverWritesANegativeId() {
    assertThatIllegalArgumentException().isThrownBy(() -> IdFormat.BASE62.format(-1));
  }
}
