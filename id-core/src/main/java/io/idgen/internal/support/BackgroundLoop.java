package io.idgen.internal.support;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.locks.LockSupport;

/**
 * A fixed number of threads that each run whichever jobs are due, and sleep until the next one is.
 * They start with the first job, so that no later run depends on getting a thread, and they end
 * only when the loop is closed.
 */
public final class BackgroundLoop implements Scheduler, AutoCloseable {

  /**
   * A caller can fail between making a job due and waking the loop. The job then runs this late.
   */
  private static final long LONGEST_SLEEP = SECONDS.toNanos(1);

  private static final long AFTER_ERROR = MILLISECONDS.toNanos(100);

  private final List<Job> jobs = new CopyOnWriteArrayList<>();
  private final Thread[] threads;
  private volatile boolean closed;

  public BackgroundLoop(int threadCount, ThreadFactory factory) {
    threads = new Thread[threadCount];
    Arrays.setAll(threads, i -> factory.newThread(this::loop));
  }

  @Override
  public synchronized void add(Job job) {
    if (closed) {
      throw new IllegalStateException("idgen is closed");
    }
    for (Thread thread : threads) {
      if (thread.getState() == Thread.State.NEW) {
        thread.start();
      }
    }
    jobs.add(job);
  }

  @Override
  public void remove(Job job) {
    jobs.remove(job);
  }

  @Override
  public void wake() {
    for (Thread thread : threads) {
      LockSupport.unpark(thread);
    }
  }

  /** Cancels all jobs, and waits up to a second for each thread to end. */
  @Override
  public synchronized void close() {
    closed = true;
    jobs.forEach(Job::cancel);
    wake();
    try {
      for (Thread thread : threads) {
        thread.join(1_000);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void loop() {
    while (!closed) {
      long sleep = LONGEST_SLEEP;
      try {
        for (Job job : jobs) {
          job.runIfDue();
        }
        // This is a pass of its own, because a task that waited may have used up a wake-up.
        for (Job job : jobs) {
          sleep = Math.min(sleep, job.nanosUntilDue());
        }
      } catch (Throwable heapIsFull) {
        // A job logs its own failures. What arrives here is that even logging or iterating failed.
        sleep = AFTER_ERROR;
      }
      if (!closed && !Thread.interrupted()) {
        LockSupport.parkNanos(sleep);
      }
    }
  }
}
