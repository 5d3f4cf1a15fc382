package io.idgen.snowflake;

import io.idgen.support.Host;
import io.idgen.testing.FakeWorld;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * A thread-safe host for the model checker. Its clock moves on with each reading, so some calls
 * meet a new tick and others a used-up one. It runs nothing in the background.
 */
final class SteppingHost extends Host implements RandomGenerator {

  private final AtomicLong nanos = new AtomicLong();

  @Override
  public long nanoTime() {
    return nanos.addAndGet(300_000);
  }

  @Override
  public long wallMillis() {
    return FakeWorld.START_MILLIS;
  }

  @Override
  public RandomGenerator random() {
    return this;
  }

  @Override
  public long nextLong() {
    return 0;
  }

  @Override
  public String newToken() {
    return "token";
  }

  @Override
  public String label() {
    return "host";
  }

  @Override
  public void requireStack() {}

  @Override
  public void park(long duration) {
    nanos.addAndGet(duration);
  }

  @Override
  public boolean schedule(long delayNanos, Runnable task) {
    return false;
  }

  @Override
  public boolean execute(Runnable task) {
    return false;
  }

  @Override
  public <T> T call(Duration timeout, Supplier<T> storeCall) {
    return storeCall.get();
  }
}
