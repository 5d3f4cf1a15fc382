package io.idgen.internal.snowflake;

import io.idgen.internal.support.Clock;
import io.idgen.internal.support.Job;
import io.idgen.internal.support.Platform;
import io.idgen.internal.support.Scheduler;
import io.idgen.testing.FakeWorld;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * A thread-safe platform for the model checker. Its clock moves on with each reading, so some calls
 * meet a new tick and others a spent one. It runs nothing in the background.
 */
final class SteppingPlatform implements Platform, Clock, Scheduler {

  private final AtomicLong nanos = new AtomicLong();
  private final long stepNanos;

  SteppingPlatform(long stepNanos) {
    this.stepNanos = stepNanos;
  }

  @Override
  public long nanoTime() {
    return nanos.addAndGet(stepNanos);
  }

  @Override
  public long wallMillis() {
    return FakeWorld.START_MILLIS + nanos.get() / 1_000_000;
  }

  @Override
  public void park(long duration) {
    nanos.addAndGet(duration);
  }

  @Override
  public void add(Job job) {}

  @Override
  public void remove(Job job) {}

  @Override
  public void wake() {}

  @Override
  public Clock clock() {
    return this;
  }

  @Override
  public RandomGenerator random() {
    return () -> 0;
  }

  @Override
  public String newToken() {
    return "token";
  }

  @Override
  public String processName() {
    return "host";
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
    return storeCall.get();
  }
}
