package io.idgen.internal.counter;

import io.idgen.counter.CounterStore;
import io.idgen.counter.SequenceStore;
import org.jspecify.annotations.Nullable;

/**
 * Where a sequence or serial counts.
 *
 * @param durable grants the ranges
 * @param fast counts inside them; if it is null, every call goes to the durable store
 */
public record CounterStores(CounterStore durable, @Nullable SequenceStore fast) {}
