package io.idgen.uuid;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.testing.Together;
import java.math.BigInteger;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class UuidsTest {

  private final AtomicLong millis = new AtomicLong(1_800_000_000_000L);
  private final Uuids uuids = new Uuids(() -> Instant.ofEpochMilli(millis.get()));

  private static long timeOf(UUID uuid) {
    return uuid.getMostSignificantBits() >>> 16;
  }

  /**
   * Counts the bits that vary independently: the rank over GF(2) of the samples' differences. A bit
   * that copies another adds nothing to it. Random samples fall short once in 2^270 runs.
   */
  private static int randomBits(Supplier<UUID> source) {
    BigInteger first = bits(source.get());
    Map<Integer, BigInteger> basisByTopBit = new HashMap<>();
    for (int sample = 0; sample < 400; sample++) {
      BigInteger rest = bits(source.get()).xor(first);
      while (basisByTopBit.containsKey(rest.bitLength())) {
        rest = rest.xor(basisByTopBit.get(rest.bitLength()));
      }
      if (rest.signum() != 0) {
        basisByTopBit.put(rest.bitLength(), rest);
      }
    }
    return basisByTopBit.size();
  }

  private static BigInteger bits(UUID uuid) {
    return new BigInteger(uuid.toString().replace("-", ""), 16);
  }

  @Test
  void version4Has122RandomBits() {
    assertThat(randomBits(uuids::v4)).isEqualTo(122);
  }

  @Test
  void version7Has73RandomBitsInEachGenerator() {
    assertThat(randomBits(() -> new Uuids(() -> Instant.EPOCH).v7())).isEqualTo(73);
  }

  @Test
  void version7Has73NewRandomBitsEachMillisecond() {
    Supplier<UUID> withoutTime =
        () -> {
          millis.incrementAndGet();
          UUID uuid = uuids.v7();
          return new UUID(uuid.getMostSignificantBits() & 0xFFFF, uuid.getLeastSignificantBits());
        };

    assertThat(randomBits(withoutTime)).isEqualTo(73);
  }

  @Test
  void carryTheirVersionAndVariant() {
    for (int i = 0; i < 1_000; i++) {
      millis.addAndGet(i % 2);
      assertThat(uuids.v7().toString()).matches(".{14}7.{4}[89ab].{16}");
      assertThat(uuids.v4().toString()).matches(".{14}4.{4}[89ab].{16}");
    }
  }

  @Test
  void version7CarriesTheSystemsTime() {
    long before = System.currentTimeMillis();

    assertThat(timeOf(new Uuids().v7())).isBetween(before, System.currentTimeMillis());
  }

  @Test
  void version7IncreasesThroughAStepBackAndThenFollowsTheClockAgain() {
    UUID before = uuids.v7();
    millis.addAndGet(-86_400_000);
    UUID during = uuids.v7();
    millis.addAndGet(86_400_001);
    UUID after = uuids.v7();

    assertThat(Stream.of(before, during, after).map(UUID::toString))
        .isSorted()
        .doesNotHaveDuplicates();
    assertThat(timeOf(after)).isEqualTo(millis.get());
  }

  @Test
  void version7IncreasesAcrossThreadsOnAJitteringClock() {
    Uuids jittery =
        new Uuids(() ->
            Instant.ofEpochMilli(
                millis.incrementAndGet() / 8 + ThreadLocalRandom.current().nextInt(3)));
    AtomicReference<String> returned = new AtomicReference<>("");
    Set<String> all = new HashSet<>();

    List<List<String>> drawn =
        Together.run(
            8,
            thread ->
                Stream.generate(
                        () -> {
                          String earlier = returned.get();
                          String next = jittery.v7().toString();
                          returned.set(next);
                          assertThat(next).isGreaterThan(earlier);
                          return next;
                        })
                    .limit(20_000)
                    .toList());
    drawn.forEach(all::addAll);

    assertThat(all).hasSize(160_000);
  }

  @Test
  void twoGeneratorsInOneMillisecondStayApart() {
    Uuids other = new Uuids(() -> Instant.ofEpochMilli(millis.get()));

    assertThat(Stream.of(uuids.v7(), other.v7(), uuids.v7(), other.v7())).doesNotHaveDuplicates();
  }
}
