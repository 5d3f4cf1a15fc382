package io.idgen.internal.lease;

import io.idgen.support.StoreKey;

/**
 * What one holder asks of a pool.
 *
 * @param slots the slots that it may take
 * @param propertyPrefix where its settings are, for messages: {@code idgen.snowflake}, say
 */
public record LeaseSettings(StoreKey pool, Terms terms, SlotSet slots, String propertyPrefix) {}
