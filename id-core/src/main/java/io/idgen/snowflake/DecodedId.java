package io.idgen.snowflake;

import java.time.Instant;

/** The fields of one Snowflake ID. */
public record DecodedId(Instant time, int datacenterId, int workerId, int sequence) {}
