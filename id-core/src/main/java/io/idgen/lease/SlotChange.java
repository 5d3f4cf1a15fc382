package io.idgen.lease;

import org.jspecify.annotations.Nullable;

/**
 * One compare-and-set.
 *
 * @param expected the record that the slot must still hold, or null if it must hold none
 */
public record SlotChange(int slot, @Nullable SlotRecord expected, SlotRecord replacement) {}
