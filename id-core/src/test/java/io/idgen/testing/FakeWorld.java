package io.idgen.testing;

import io.idgen.support.Host;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Hosts that share one fake time and one thread. Time passes only when a test or a parked caller
 * lets it, and background tasks run as it does, so a seed decides everything.
 */
public final class FakeWorld {

  public static final long START_MILLIS = Instant.parse("2027-01-02T00:00:00Z").toEpochMilli();

  private record Task(long due, long order, FakeHost host, Runnable action) {}

  private final PriorityQueue<Task> tasks =
      new PriorityQueue<>(Comparator.comparingLong(Task::due).thenComparingLong(Task::order));
  private final SplittableRandom random;
  private long nanos;
  private long count;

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

  public FakeHost newHost() {
    return new FakeHost();
  }

  public void pass(Duration time) {
    passNanos(time.toNanos());
  }

  public void passMillis(long millis) {
    passNanos(millis * 1_000_000);
  }

  /** May be called from within a task, which then seems to take this long. */
  public void passNanos(long duration) {
    long end = nanos + duration;
    while (!tasks.isEmpty() && tasks.peek().due <= end) {
      Task task = tasks.poll();
      nanos = Math.max(nanos, task.due);
      task.host.run(task.action);
    }
    nanos = Math.max(nanos, end);
  }

  /** One process. Its monotonic clock has an arbitrary origin. */
  public final class FakeHost extends Host {

    private final long origin = random.nextLong();
    private final String label = "host-" + count++;
    private final List<Runnable> postponed = new ArrayList<>();
    private long wallOffset;
    private boolean frozen;
    private Runnable afterNextReading;
    private long readings;

    public void stepWallClock(long millis) {
      wallOffset += millis;
    }

    /** Stops its background tasks, as a pause or a crash does. */
    public void freeze() {
      frozen = true;
    }

    public void thaw() {
      frozen = false;
      postponed.forEach(this::execute);
      postponed.clear();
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

    public boolean isFrozen() {
      return frozen;
    }

    private void run(Runnable action) {
      if (frozen) {
        postponed.add(action);
      } else {
        action.run();
      }
    }

    @Override
    public long nanoTime() {
      readings++;
      long reading = origin + nanos;
      Runnable pause = afterNextReading;
      afterNextReading = null;
      if (pause != null) {
        pause.run();
      }
      return reading;
    }

    @Override
    public long wallMillis() {
      return millis() + wallOffset;
    }

    @Override
    public RandomGenerator random() {
      return random;
    }

    @Override
    public String newToken() {
      return "token-" + count++;
    }

    @Override
    public String label() {
      return label;
    }

    @Override
    public void requireStack() {}

    @Override
    public void park(long duration) {
      passNanos(duration);
    }

    @Override
    public boolean schedule(long delayNanos, Runnable task) {
      return tasks.add(new Task(nanos + delayNanos, count++, this, task));
    }

    @Override
    public boolean execute(Runnable task) {
      return schedule(0, task);
    }

    @Override
    public <T> T call(Duration timeout, Supplier<T> storeCall) {
      return storeCall.get();
    }
  }
}
