package io.idgen.counter;

import org.jspecify.annotations.Nullable;

/** The settings of a serial. */
public final class SerialSettings extends RangeSettings {

  /**
   * Date in a serial. Its smallest field sets how often the number restarts; with none, it never
   * does.
   */
  private String datePattern = "yyyyMMdd";

  /** Digits to which the number in a serial is padded, from 1 to 18. */
  private int width = 6;

  /** Time zone of a serial's date, such as Asia/Shanghai. Defaults to that of the JVM. */
  private @Nullable String zone;

  /** What happens to a serial whose number is longer than its width. */
  private Overflow overflow = Overflow.WIDEN;

  /** Whether to hide a serial's volume by scrambling its number. That gives up the order. */
  private boolean scramble = false;

  /**
   * Whether to take a serial's number in the caller's transaction, so that a rollback gives it
   * back.
   */
  private boolean gapless = false;

  public String getDatePattern() {
    return datePattern;
  }

  public void setDatePattern(String datePattern) {
    this.datePattern = datePattern;
  }

  public int getWidth() {
    return width;
  }

  public void setWidth(int width) {
    this.width = width;
  }

  public @Nullable String getZone() {
    return zone;
  }

  public void setZone(@Nullable String zone) {
    this.zone = zone;
  }

  public Overflow getOverflow() {
    return overflow;
  }

  public void setOverflow(Overflow overflow) {
    this.overflow = overflow;
  }

  public boolean isScramble() {
    return scramble;
  }

  public void setScramble(boolean scramble) {
    this.scramble = scramble;
  }

  public boolean isGapless() {
    return gapless;
  }

  public void setGapless(boolean gapless) {
    this.gapless = gapless;
  }

  /** What happens to a number that is too long. */
  public enum Overflow {
    /** It takes more digits. */
    WIDEN,
    /** Calls throw until the next period. */
    FAIL
  }
}
