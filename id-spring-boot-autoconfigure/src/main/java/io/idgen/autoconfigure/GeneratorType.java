package io.idgen.autoconfigure;

import io.idgen.counter.CounterSettings;
import io.idgen.counter.SerialSettings;
import io.idgen.snowflake.SnowflakeSettings;

/** The kinds of named generator. Each takes the properties of its settings class. */
public enum GeneratorType {

  /** Time-ordered 64-bit IDs. */
  SNOWFLAKE(SnowflakeSettings.class),

  /** Short numbers from ranges that each process fetches ahead. */
  SEGMENT(CounterSettings.class),

  /** Numbers in strict order across all processes. */
  SEQUENCE(CounterSettings.class),

  /** A prefix, a date, and a number that restarts with each period. */
  SERIAL(SerialSettings.class);

  private final Class<?> settings;

  GeneratorType(Class<?> settings) {
    this.settings = settings;
  }

  Class<?> settings() {
    return settings;
  }
}
