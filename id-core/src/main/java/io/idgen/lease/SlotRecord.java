package io.idgen.lease;

/**
 * The latest grant of a slot: the ticks from {@code from} up to, but without, {@code until}.
 *
 * @param owner the holder's random token
 * @param terms the holder's layout and exclusions, as text that a store need not understand
 * @param host where the holder runs, for people only
 */
public record SlotRecord(String owner, long from, long until, String terms, String host) {

  /** No encoded record is longer than this. */
  public static final int MAX_LENGTH = 4000;

  private static final String VERSION = "1";
  private static final int FIELDS = 6;

  /** Returns the stored form: one line of ASCII, equal for equal records. */
  public String encode() {
    return String.join("|", VERSION, owner, Long.toString(from), Long.toString(until), terms, host);
  }

  /**
   * Reads the stored form.
   *
   * @throws IllegalArgumentException if the text is something else
   */
  public static SlotRecord decode(String text) {
    String[] fields = text.split("\\|", FIELDS);
    if (fields.length != FIELDS || !fields[0].equals(VERSION)) {
      throw new IllegalArgumentException("Not a slot record of format " + VERSION + ": " + text);
    }
    return new SlotRecord(
        fields[1], Long.parseLong(fields[2]), Long.parseLong(fields[3]), fields[4], fields[5]);
  }

  /** Returns whether the grant reaches past this time. */
  public boolean isLiveAt(long now) {
    return until > now;
  }
}
