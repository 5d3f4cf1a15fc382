package io.idgen.internal.support;

/** Runs {@link Job}s when they are due. */
public interface Scheduler {

  /** Watches a job until it is cancelled. */
  void add(Job job);

  /** Stops watching a job. */
  void remove(Job job);

  /** Looks at the jobs again now, because one of them is due sooner than it was. */
  void wake();
}
