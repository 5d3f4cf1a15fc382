package io.idgen.internal.counter;

/** What segments, sequences and serials have in common. */
public interface Counter {

  /** Returns how the counter is doing, without a call to a store. */
  CounterStatus status();
}
