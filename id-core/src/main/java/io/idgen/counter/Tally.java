package io.idgen.counter;

/**
 * What a {@link SequenceStore} answers.
 *
 * @param taken whether the numbers were taken
 * @param after the numbers taken are those right above this
 * @param end the last number of the store's range
 * @param fetch whether this client has the turn to fetch
 */
public record Tally(String generation, boolean taken, long after, long end, boolean fetch) {}
