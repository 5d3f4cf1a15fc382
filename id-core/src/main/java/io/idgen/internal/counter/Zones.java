package io.idgen.internal.counter;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Time zones as numbers that a counter can hold, and whether two of them date alike. */
final class Zones {

  private static final int QUARTER_HOUR = 15 * 60;
  private static final int TRANSITIONS_COMPARED = 4;

  private Zones() {}

  static long code(ZoneId zone) {
    ZoneId normal = zone.normalized();
    return Digest.number(normal.equals(ZoneOffset.UTC) ? "UTC" : normal.getId());
  }

  /** Returns the zone with this code, or null if this JVM knows none. */
  static @Nullable ZoneId withCode(long code) {
    int most = ZoneOffset.MAX.getTotalSeconds() / QUARTER_HOUR;
    Stream<ZoneId> offsets =
        IntStream.rangeClosed(-most, most)
            .mapToObj(n -> ZoneId.ofOffset("UTC", ZoneOffset.ofTotalSeconds(n * QUARTER_HOUR)));
    return Stream.concat(offsets, ZoneId.getAvailableZoneIds().stream().map(ZoneId::of))
        .filter(zone -> code(zone) == code)
        .findFirst()
        .orElse(null);
  }

  /** Returns whether both show the same time from now on, as Asia/Shanghai and GMT+8 do. */
  static boolean agreeFrom(Instant now, ZoneId one, ZoneId other) {
    Instant time = now;
    for (int i = 0; i < TRANSITIONS_COMPARED; i++) {
      ZoneOffsetTransition next = one.getRules().nextTransition(time);
      if (!Objects.equals(next, other.getRules().nextTransition(time))) {
        return false;
      }
      time = next == null ? time : next.getInstant();
    }
    return one.getRules().getOffset(now).equals(other.getRules().getOffset(now));
  }
}
