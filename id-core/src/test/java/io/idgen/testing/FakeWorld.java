package io.idgen.testing;

import io.idgen.internal.support.Clock;
import io.idgen.internal.support.Job;
import io.idgen.internal.support.Platform;
import io.idgen.internal.support.Scheduler;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Processes that share one fake time and one thread. Time passes only when a test or a parked
 * caller lets it, and background jobs run as it does, so a seed decides everything.
 */
public final class FakeWorld {

  public static final long START_MILLIS = Instant.parse("2027-01-02T00:00:00Z").toEpochMilli();

  private final List<FakeProcess> running = new ArrayList<>();
  private final SplittableRandom random;
  private long nanos;
  private int processes;

  /** Set while the world itself looks at jobs, which must not count as a process's activity. */
  private boolean looking;

  public FakeWorld(long seed) {
    random = new SplittableRandom(seed);
  }

  public RandomGenerator random() {
    return random;
  }

  /** Returns the true time. */
  public long millis() {
    return START_MILLIS + nanos / 1_000_000;
  }

  public FakeProcess newProcess() {
    FakeProcess process = new FakeProcess();
    running.add(process);
    return process;
  }

  public void pass(Duration time) {
    passNanos(time.toNanos());
  }

  public void passMillis(long millis) {
    passNanos(millis * 1_000_000);
  }

  /** May be called from within a job, which then seems to take this long. */
  public void passNanos(long duration) {
    long end = nanos + duration;
    while (true) {
      Job next = null;
      long soonest = Job.NEVER;
      looking = true;
      for (FakeProcess process : running) {
        for (Job job : process.jobs) {
          long wait = job.nanosUntilDue();
          if (wait < soonest) {
            next = job;
            soonest = wait;
          }
        }
      }
      looking = false;
      if (next == null || soonest > end - nanos) {
        break;
      }
      nanos += Math.max(0, soonest);
      try {
        next.runIfDue();
      } catch (InjectedError beforeTheTaskBegan) {
        // The real loop also looks again.
      }
    }
    nanos = Math.max(nanos, end);
  }

  /** Stands for an OutOfMemoryError or a StackOverflowError. */
  public static final class InjectedError extends Error {
    private static final long serialVersionUID = 1L;

    InjectedError() {
      super("injected", null, false, false);
    }
  }

  /** One process. Its monotonic clock has an arbitrary origin. */
  public final class FakeProcess implements Platform, Clock, Scheduler {

    private final long origin = random.nextLong();
    private final String name = "host-" + processes++;
    private final List<Job> jobs = new ArrayList<>();
    private long wallOffset;
    private Runnable afterNextReading;
    private long readings;
    private int untilError;
    private int errors;

    public void stepWallClock(long millis) {
      wallOffset += millis;
    }

    /** Stops its background jobs, as a pause or a crash does. */
    public void freeze() {
      running.remove(this);
    }

    public void thaw() {
      freeze();
      running.add(this);
    }

    /**
     * Lets this many uses of the platform succeed and has the next ones throw {@link
     * InjectedError}: reading the clock, waking the scheduler, or calling a store.
     */
    public void injectErrors(int after, int count) {
      untilError = after;
      errors = count;
    }

    /** Makes a call that is held up, right after its first reading of the clock, by a pause. */
    public <T> T pausing(Runnable pause, Supplier<T> call) {
      afterNextReading = pause;
      try {
        return call.get();
      } finally {
        afterNextReading = null;
      }
    }

    /** Returns how often its monotonic clock was read. */
    public long readings() {
      return readings;
    }

    private void mayFail() {
      if (errors > 0 && untilError-- <= 0) {
        errors--;
        throw new InjectedError();
      }
    }

    @Override
    public long nanoTime() {
      long reading = origin + nanos;
      if (!looking) {
        mayFail();
        readings++;
        Runnable pause = afterNextReading;
        afterNextReading = null;
        if (pause != null) {
          pause.run();
        }
      }
      return reading;
    }

    @Override
    public long wallMillis() {
      return millis() + wallOffset;
    }

    @Override
    public void park(long duration) {
      passNanos(duration);
    }

    @Override
    public void add(Job job) {
      jobs.add(job);
    }

    @Override
    public void remove(Job job) {
      jobs.remove(job);
    }

    @Override
    public void wake() {
      mayFail();
    }

    @Override
    public Clock clock() {
      return this;
    }

    @Override
    public RandomGenerator random() {
      return random;
    }

    @Override
    public String newToken() {
      return "token-" + processes++;
    }

    @Override
    public String processName() {
      return name;
    }

    @Override
    public Job newJob(LongSupplier task) {
      return new Job(this, this, task);
    }

    @Override
    public Job newTimer(LongSupplier task) {
      return newJob(task);
    }

    @Override
    public <T> T call(Duration timeout, Supplier<T> storeCall) {
      mayFail();
      T reply = storeCall.get();
      mayFail();
      return reply;
    }
  }
}
