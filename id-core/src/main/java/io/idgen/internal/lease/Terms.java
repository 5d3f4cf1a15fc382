package io.idgen.internal.lease;

import io.idgen.snowflake.SnowflakeLayout;

/**
 * What a holder needs the others in its pool to agree with.
 *
 * @param layout the bits and the epoch, as text without {@code ;} or {@code |}
 * @param pinsDatacenter whether the holder keeps to one datacenter
 * @param excluded the slots that it leaves to generators outside the pool
 */
public record Terms(String layout, boolean pinsDatacenter, SlotSet excluded) {

  private static final String PINNED = "pinned";

  String encode() {
    return layout + ";" + (pinsDatacenter ? PINNED : "any") + ";" + excluded;
  }

  static Terms decode(String text) {
    String[] fields = text.split(";", -1);
    return new Terms(
        fields[0],
        fields[1].equals(PINNED),
        SlotSet.parse(fields[2], 1 << SnowflakeLayout.MAX_SLOT_BITS));
  }
}
