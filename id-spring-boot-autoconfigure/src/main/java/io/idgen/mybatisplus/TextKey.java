package io.idgen.mybatisplus;

/**
 * Carries a {@code String} key through MyBatis-Plus, which takes only a number from its generator
 * and calls {@code toString()} on it.
 */
final class TextKey extends Number {

  private static final long serialVersionUID = 1L;

  private final String text;

  TextKey(String text) {
    this.text = text;
  }

  @Override
  public String toString() {
    return text;
  }

  @Override
  public long longValue() {
    return Long.parseLong(text);
  }

  @Override
  public int intValue() {
    return Integer.parseInt(text);
  }

  @Override
  public float floatValue() {
    return (float) longValue();
  }

  @Override
  public double doubleValue() {
    return (double) longValue();
  }
}
