package io.idgen.internal.support;

/** A generator that can be asked on a thread that must never wait, such as an event loop. */
public interface Pollable {

  /**
   * Returns the next ID if that takes no waiting. Otherwise it returns {@link Run#NONE}, and the
   * caller must get its ID the ordinary way.
   */
  long poll();
}
