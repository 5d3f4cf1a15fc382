package io.idgen.opaque;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.idgen.IdSetupException;
import io.idgen.testing.Together;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OpaqueIdsTest {

  private static final String OLD = "old-0123456789abcdef0123456789abcdef";
  private static final String NEW = "new-0123456789abcdef0123456789abcdef";

  private final OpaqueIds opaque = new OpaqueIds(List.of(OLD));

  /** The expected text comes from OpenSSL's aes-256-ecb, keyed with the SHA-256 of the key. */
  @Test
  void theStoredFormatIsPlainAes() {
    assertThat(opaque.encode(1785223470585921538L)).isEqualTo("w2dMU-DI14HgLlSofquzSg");
  }

  @Test
  void everyIdComesBackFromAShortUrlSafeText() {
    LongStream.concat(LongStream.of(0, Long.MAX_VALUE), new Random(1).longs(5_000, 0, 1L << 62))
        .forEach(id -> {
          assertThat(opaque.encode(id)).matches("[A-Za-z0-9_-]{22}");
          assertThat(opaque.decode(opaque.encode(id))).hasValue(id);
        });
  }

  @Test
  void consecutiveIdsShowNoOrder() {
    long rises =
        LongStream.range(0, 2_000)
            .filter(id -> opaque.encode(id).compareTo(opaque.encode(id + 1)) < 0)
            .count();

    assertThat(rises).isBetween(900L, 1_100L);
  }

  @Test
  void noChangeOfOneCharacterIsAccepted() {
    String text = opaque.encode(42);
    for (int at = 0; at < text.length(); at++) {
      for (char typo = 0; typo < 400; typo++) {
        String mistyped = text.substring(0, at) + typo + text.substring(at + 1);
        assertThat(opaque.decode(mistyped).isPresent()).isEqualTo(mistyped.equals(text));
      }
    }
  }

  @Test
  void noOtherSpellingIsAccepted() {
    String text = opaque.encode(42);

    assertThat(List.of("", text + "==", " " + text, text.substring(1), text.repeat(100_000)))
        .allMatch(other -> opaque.decode(other).isEmpty());
  }

  @Test
  void oldTextsResolveUntilTheirKeyIsDropped() {
    OpaqueIds rotated = new OpaqueIds(List.of(NEW, OLD));
    OpaqueIds dropped = new OpaqueIds(List.of(NEW));

    assertThat(rotated.decode(opaque.encode(7))).hasValue(7);
    assertThat(dropped.decode(rotated.encode(7))).hasValue(7);
    assertThat(dropped.decode(opaque.encode(7))).isEmpty();
  }

  @Test
  void aScopeAcceptsOnlyItsOwnTexts() {
    String order = opaque.scoped("order").encode(42);

    assertThat(opaque.scoped("order").decode(order)).hasValue(42);
    assertThat(opaque.scoped("invoice").decode(order)).isEmpty();
    assertThat(opaque.decode(order)).isEmpty();
  }

  @Test
  void moreThreadsThanCiphersGetTheirOwnIdsBack() {
    List<Boolean> intact =
        Together.run(
            80,
            thread ->
                IntStream.range(thread * 2_000, (thread + 1) * 2_000)
                    .allMatch(id -> opaque.decode(opaque.encode(id)).orElse(-1) == id));

    assertThat(intact).containsOnly(true);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hunter2", '"' + NEW + '"', "${THE_VARIABLE_WITH_THE_OPAQUE_KEY}"})
  void aBadKeyIsNamedButNotShown(String key) {
    assertThatThrownBy(() -> new OpaqueIds(List.of(OLD, key)))
        .isInstanceOf(IdSetupException.class)
        .hasMessageContaining("idgen.opaque.keys[1]")
        .hasMessageNotContainingAny(key, OLD, NEW);
  }

  @Test
  void thereIsNoDefaultKeyAndNoNegativeId() {
    assertThatThrownBy(() -> new OpaqueIds(List.of())).isInstanceOf(IdSetupException.class);
    assertThatThrownBy(() -> opaque.encode(-1)).hasMessageContaining("-1");
  }
}
