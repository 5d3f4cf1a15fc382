package io.idgen.mybatis;

/**
 * Recognizes a library's own method for saving a list, which inserts the entities one by one and
 * then flushes. No code of the application runs in between. Not for applications.
 */
public interface BatchSave {

  /** Tells whether this frame is such a method, and its inserts can wait for the flush. */
  boolean isAt(StackWalker.StackFrame frame);
}
