package io.idgen.internal.counter;

import org.jspecify.annotations.Nullable;

/**
 * How a counter is doing.
 *
 * @param type {@code segment}, {@code sequence} or {@code serial}
 * @param available whether a call would now get a number, as far as it knows
 * @param issued how many numbers it has given out in this process
 * @param reserveIds how many more it can give without the durable store, as far as it knows
 * @param fetches how many ranges it got from the durable store
 * @param failures how many of its calls to a store failed
 * @param dataLosses how often a store was found to hold less than was known to be in it
 * @param problem why its last call to a store failed, or null if that succeeded
 */
public record CounterStatus(
    String type,
    boolean available,
    long issued,
    long reserveIds,
    long fetches,
    long failures,
    long dataLosses,
    @Nullable String problem) {}
