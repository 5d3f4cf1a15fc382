package io.idgen.counter;

import io.idgen.Digits;

/** The settings of a segment or a sequence. */
public final class CounterSettings extends RangeSettings {

  /** Text form that nextIdString() writes: decimal, base32 or base62. */
  private Digits format = Digits.DECIMAL;

  public Digits getFormat() {
    return format;
  }

  public void setFormat(Digits format) {
    this.format = format;
  }
}
