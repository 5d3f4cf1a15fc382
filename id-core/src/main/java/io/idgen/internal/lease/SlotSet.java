package io.idgen.internal.lease;

import io.idgen.lease.SlotRecord;
import java.util.BitSet;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** An immutable set of slots, written as {@code 0-31,100}. */
public final class SlotSet {

  /** Keeps the text within {@link SlotRecord#MAX_LENGTH}. */
  private static final int MAX_TEXT = 3600;

  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:\\s*-\\s*(\\d{1,9}))?");

  private final BitSet slots;

  private SlotSet(BitSet slots) {
    this.slots = slots;
  }

  /**
   * Reads numbers and ranges between commas.
   *
   * @throws IllegalArgumentException if a part is neither, or names a slot from {@code slotCount}
   *     up
   */
  public static SlotSet parse(String text, int slotCount) {
    BitSet slots = new BitSet();
    for (String part : text.split(",", -1)) {
      if (part.isBlank()) {
        continue;
      }
      Matcher range = RANGE.matcher(part.strip());
      if (!range.matches()) {
        throw new IllegalArgumentException(
            "'" + part + "' is neither a slot nor a range like 0-31");
      }
      int first = Integer.parseInt(range.group(1));
      int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
      if (first > last || last >= slotCount) {
        throw new IllegalArgumentException(
            "'" + part + "' is not an ascending range within 0-" + (slotCount - 1));
      }
      slots.set(first, last + 1);
    }
    SlotSet set = new SlotSet(slots);
    if (set.toString().length() > MAX_TEXT) {
      throw new IllegalArgumentException(
          "as ranges it takes more than the limit of " + MAX_TEXT + " characters");
    }
    return set;
  }

  /** Returns the slots from {@code first} up to, but without, {@code end}. */
  public static SlotSet range(int first, int end) {
    BitSet slots = new BitSet();
    slots.set(first, end);
    return new SlotSet(slots);
  }

  /** Returns the slots of this set that are not in the other. */
  public SlotSet without(SlotSet other) {
    BitSet rest = (BitSet) slots.clone();
    rest.andNot(other.slots);
    return new SlotSet(rest);
  }

  /** Returns how many slots it has. */
  public int size() {
    return slots.cardinality();
  }

  public boolean contains(int slot) {
    return slots.get(slot);
  }

  IntStream stream() {
    return slots.stream();
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(",");
    for (int first = slots.nextSetBit(0); first >= 0; ) {
      int end = slots.nextClearBit(first);
      text.add(end == first + 1 ? Integer.toString(first) : first + "-" + (end - 1));
      first = slots.nextSetBit(end);
    }
    return text.toString();
  }
}
