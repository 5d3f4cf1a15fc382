package io.idgen.internal.counter;

import io.idgen.counter.CounterStore;
import io.idgen.counter.SequenceStore;
import org.jspecify.annotations.Nullable;

/**
 * Where a counter is kept.
 *
 * @param durable grants the ranges
 * @param fast counts inside them and keeps their second record; null if there is none
 */
public record CounterStores(CounterStore durable, @Nullable SequenceStore fast) {}
