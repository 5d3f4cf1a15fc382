package io.idgen.snowflake;

import io.idgen.support.Block;

/**
 * Passes a generator's one ascending line of numbers between its {@link Course} and its {@link
 * Block}. Used under the generator's lock.
 *
 * <p>Invariant: the block holds numbers only while this relay holds the course's baton, and none
 * above {@code last}. So the block is sealed <em>before</em> the baton is put back, and opened only
 * <em>after</em> it was taken. Each step records a number as used before it offers it, so an error
 * in between, such as a stack overflow, can lose numbers but not repeat them.
 */
final class Relay {

  private final Course course;
  private final Block block;
  private final int lastSequence;
  private boolean onCourse;
  private long last = Block.NONE;

  Relay(Course course, Block block, SnowflakeLayout layout) {
    this.course = course;
    this.block = block;
    lastSequence = layout.idsPerTick() - 1;
  }

  /** Lets the course issue if it has a newer tick for the clock; returns whether it may now. */
  boolean toCourse(long nanoTime) {
    if (!onCourse && course.firstIdAt(nanoTime) > last) {
      block.seal();
      resume();
    }
    return onCourse;
  }

  /** Lets the block issue, beginning with what the course has left of its tick. */
  void toBlock() {
    halt();
    if (restOfTick() > 0) {
      openFrom(last + 1);
    }
  }

  /** After {@link #toBlock}, gives the block the tick and slot that begin with this ID. */
  void open(long first, boolean atRandom) {
    openFrom(atRandom ? first + course.randomSequence() : first);
  }

  /** After {@link #toBlock}, discards the next numbers. */
  void skip(int count) {
    block.skip(count);
  }

  /** Discards the rest of the tick, whichever has it. */
  void seal() {
    toBlock();
    block.seal();
  }

  void setCourse(long startNanos, long ticks, long firstId) {
    boolean halted = halt();
    course.setStretch(startNanos, ticks, firstId);
    if (halted) {
      resume();
    }
  }

  /**
   * Returns how many IDs were issued, and brings {@link #last} and {@link #remaining} up to date.
   */
  long count() {
    boolean halted = halt();
    long drawn = course.drawn();
    if (halted) {
      resume();
    }
    return drawn + block.issued();
  }

  /** Returns a number of the latest tick and slot in use, or -1 before the first. */
  long last() {
    return last;
  }

  /** Returns how many numbers that tick and slot still hold. */
  long remaining() {
    return block.remaining() + restOfTick();
  }

  private long restOfTick() {
    return ~last & lastSequence;
  }

  private void openFrom(long first) {
    last = first | lastSequence;
    block.open(first, last);
  }

  /** Returns whether the course was issuing. */
  private boolean halt() {
    if (!onCourse) {
      return false;
    }
    last = course.takeBaton();
    onCourse = false;
    return true;
  }

  private void resume() {
    course.putBaton(last);
    onCourse = true;
  }
}
