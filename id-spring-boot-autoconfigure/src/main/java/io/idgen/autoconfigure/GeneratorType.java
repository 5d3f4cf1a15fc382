package io.idgen.autoconfigure;

import java.util.Set;

/** The kinds of named generator, each with the properties that it takes besides {@code type}. */
@SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
public enum GeneratorType {
  /** Time-ordered 64-bit IDs. */
  SNOWFLAKE(
      "preset",
      "epoch",
      "datacenter-bits",
      "worker-bits",
      "sequence-bits",
      "datacenter-id",
      "worker-id",
      "excluded-slots",
      "max-slots",
      "max-lag",
      "shard-bits",
      "format",
      "prefix"),
  /** Short numbers from ranges that each process fetches ahead. */
  SEGMENT("start", "step", "max-step", "offset", "stride", "format", "prefix"),
  /** Numbers in strict order across all processes. */
  SEQUENCE("start", "step", "max-step", "offset", "stride", "format", "prefix"),
  /** A prefix, a date, and a number that restarts with each period. */
  SERIAL(
      "start",
      "step",
      "max-step",
      "offset",
      "stride",
      "prefix",
      "date-pattern",
      "width",
      "zone",
      "overflow");

  private final Set<String> properties;

  GeneratorType(String... properties) {
    this.properties = Set.of(properties);
  }

  Set<String> properties() {
    return properties;
  }
}
