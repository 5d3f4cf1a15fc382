package io.idgen.autoconfigure;

import org.jspecify.annotations.Nullable;

/** The settings of a named generator. {@link GeneratorType} lists those that each type takes. */
public final class GeneratorProperties extends SnowflakeProperties {

  /** Kind of generator. Required. */
  private @Nullable GeneratorType type;

  public @Nullable GeneratorType getType() {
    return type;
  }

  public void setType(@Nullable GeneratorType type) {
    this.type = type;
  }
}
