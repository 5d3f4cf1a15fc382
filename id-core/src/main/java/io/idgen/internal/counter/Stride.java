package io.idgen.internal.counter;

/**
 * Which numbers belong to this site: those that leave {@code residue} when divided by {@code
 * width}.
 *
 * <p>Stores count through all numbers, not only these. What they hold is thus always the highest
 * number given out, and stays true if the stride is changed later.
 */
record Stride(long width, long residue) {

  /** Returns this site's number with this index. */
  long numberAt(long index) {
    return index * width + residue;
  }

  /** Returns the index of this site's last number at or below this one. */
  long indexUpTo(long number) {
    return Math.floorDiv(number - residue, width);
  }

  /** Returns this site's first number above this one. */
  long firstAbove(long number) {
    return numberAt(indexUpTo(number) + 1);
  }
}
