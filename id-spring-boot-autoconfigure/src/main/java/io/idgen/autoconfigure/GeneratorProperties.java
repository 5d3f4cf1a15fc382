package io.idgen.autoconfigure;

import io.idgen.counter.SerialSettings.Overflow;
import org.jspecify.annotations.Nullable;

/** The settings of a named generator. {@link GeneratorType} lists those that each type takes. */
public final class GeneratorProperties extends SnowflakeProperties {

  /** Kind of generator. Required. */
  private @Nullable GeneratorType type;

  /** Lowest number to give; for a serial, in each period. Defaults to 1. */
  private @Nullable Long start;

  /** Fewest numbers to fetch at once. Defaults to 1000, or max-step if that is less. */
  private @Nullable Long step;

  /**
   * Most numbers to fetch ahead as demand grows. Defaults to 10000000; for a serial, to at most a
   * hundredth of what its width holds.
   */
  private @Nullable Long maxStep;

  /**
   * With stride, which numbers are this site's: offset, offset + stride, and so on. From 1 to
   * stride. Defaults to 1.
   */
  private @Nullable Integer offset;

  /** Distance between this site's numbers, at most 65536. Defaults to 1. */
  private @Nullable Integer stride;

  /** Date in a serial. Its smallest field sets how often the number restarts. */
  private String datePattern = "yyyyMMdd";

  /** Digits to which the number in a serial is padded, from 1 to 18. */
  private int width = 6;

  /** Time zone of a serial's date, such as Asia/Shanghai. Defaults to that of the JVM. */
  private @Nullable String zone;

  /** What happens to a serial whose number is longer than its width. */
  private Overflow overflow = Overflow.WIDEN;

  public @Nullable GeneratorType getType() {
    return type;
  }

  public void setType(@Nullable GeneratorType type) {
    this.type = type;
  }

  public @Nullable Long getStart() {
    return start;
  }

  public void setStart(@Nullable Long start) {
    this.start = start;
  }

  public @Nullable Long getStep() {
    return step;
  }

  public void setStep(@Nullable Long step) {
    this.step = step;
  }

  public @Nullable Long getMaxStep() {
    return maxStep;
  }

  public void setMaxStep(@Nullable Long maxStep) {
    this.maxStep = maxStep;
  }

  public @Nullable Integer getOffset() {
    return offset;
  }

  public void setOffset(@Nullable Integer offset) {
    this.offset = offset;
  }

  public @Nullable Integer getStride() {
    return stride;
  }

  public void setStride(@Nullable Integer stride) {
    this.stride = stride;
  }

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
}
