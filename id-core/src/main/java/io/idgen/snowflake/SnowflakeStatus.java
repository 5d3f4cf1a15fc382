package io.idgen.snowflake;

import io.idgen.lease.LeaseStatus;

/**
 * How a Snowflake generator is doing.
 *
 * @param available whether a call can be served from what the generator holds
 * @param issued how many IDs it has given out
 * @param reserveIds at least this many more IDs can be issued without the store
 * @param lagMillis how far the next timestamp is behind the store's clock; negative when it leads
 */
public record SnowflakeStatus(
    boolean available, long issued, long reserveIds, long lagMillis, LeaseStatus lease) {}
