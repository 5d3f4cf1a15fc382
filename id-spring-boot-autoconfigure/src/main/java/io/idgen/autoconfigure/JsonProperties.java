package io.idgen.autoconfigure;

/** How IDs are written in JSON. */
public final class JsonProperties {

  /** Whether Jackson writes a long that JavaScript would round as a string. */
  private boolean largeLongsAsStrings = false;

  public boolean isLargeLongsAsStrings() {
    return largeLongsAsStrings;
  }

  public void setLargeLongsAsStrings(boolean largeLongsAsStrings) {
    this.largeLongsAsStrings = largeLongsAsStrings;
  }
}
