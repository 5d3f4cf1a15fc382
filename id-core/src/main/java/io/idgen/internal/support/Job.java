package io.idgen.internal.support;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A background task and the time at which it is next due. It never runs twice at once.
 *
 * <p>That time is all the state there is: nothing is queued, and no run has to start the next one.
 * A task that throws anything, even an {@link OutOfMemoryError}, is simply due again a little
 * later.
 */
public final class Job {

  /** As a delay: not until somebody calls {@link #runAfter}. */
  public static final long NEVER = Long.MAX_VALUE;

  private static final Logger log = LoggerFactory.getLogger(Job.class);
  private static final long AFTER_ERROR = MILLISECONDS.toNanos(500);

  private static final AtomicLongFieldUpdater<Job> DUE =
      AtomicLongFieldUpdater.newUpdater(Job.class, "due");

  private final Clock clock;
  private final Scheduler scheduler;
  private final LongSupplier task;
  private final long originNanos;
  private final AtomicBoolean running = new AtomicBoolean();

  /** Nanoseconds from {@code originNanos}, or {@link #NEVER}. */
  private volatile long due = NEVER;

  private volatile boolean cancelled;

  /** Makes a job that is not yet due. Its task returns the nanoseconds until its next run. */
  public Job(Clock clock, Scheduler scheduler, LongSupplier task) {
    this.clock = clock;
    this.scheduler = scheduler;
    this.task = task;
    originNanos = clock.nanoTime();
    scheduler.add(this);
  }

  /** Makes the job due after this delay, unless it is due sooner. It never waits. */
  public void runAfter(long delayNanos) {
    if (delayNanos != NEVER) {
      setDueBy(elapsed() + delayNanos);
    }
    scheduler.wake();
  }

  /** Returns whether a run is still to begin. */
  public boolean isPending() {
    return due != NEVER && !cancelled;
  }

  /** Ends the job for good. A run that is under way finishes. */
  public void cancel() {
    cancelled = true;
    scheduler.remove(this);
  }

  public boolean isCancelled() {
    return cancelled;
  }

  /** Tells a scheduler how long it may sleep: {@link #NEVER} while the job runs or is not due. */
  public long nanosUntilDue() {
    long time = due;
    return time == NEVER || cancelled || running.get() ? NEVER : time - elapsed();
  }

  /** Lets a scheduler run the task on the calling thread, if it is due and not running. */
  public void runIfDue() {
    long start = elapsed();
    if (due > start || !running.compareAndSet(false, true)) {
      return;
    }
    try {
      // Another thread may have finished a run since the check above.
      if (due <= start && !cancelled) {
        due = NEVER;
        runAfter(task.getAsLong());
      }
    } catch (Throwable e) {
      setDueBy(start + AFTER_ERROR);
      log.warn("A background task of idgen failed, and will run again.", e);
    } finally {
      running.set(false);
    }
  }

  /** Allocates nothing, so that it works while the heap is full. */
  private void setDueBy(long time) {
    long current;
    do {
      current = due;
    } while (time < current && !DUE.compareAndSet(this, current, time));
  }

  private long elapsed() {
    return clock.nanoTime() - originNanos;
  }
}
