package io.idgen.mybatisplus;

import io.idgen.internal.support.BackgroundLoop;
import io.idgen.internal.support.Clock;
import io.idgen.internal.support.Job;
import io.idgen.internal.support.SystemPlatform;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.context.SmartLifecycle;

/**
 * Looks at {@code IdWorker} while the context runs. MyBatis-Plus overwrites its generator whenever
 * any code builds a session factory, and offers no callback for that.
 */
final class IdWorkerWatch implements SmartLifecycle {

  private static final long PERIOD_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

  private final Runnable check;
  private volatile @Nullable BackgroundLoop timer;

  IdWorkerWatch(Runnable check) {
    this.check = check;
  }

  @Override
  public void start() {
    BackgroundLoop started = new BackgroundLoop(1, SystemPlatform.threads("idgen-idworker-timer-"));
    new Job(Clock.SYSTEM, started, this::runCheck).runAfter(0);
    timer = started;
  }

  private long runCheck() {
    check.run();
    return PERIOD_NANOS;
  }

  @Override
  public void stop() {
    BackgroundLoop running = timer;
    timer = null;
    if (running != null) {
      running.close();
    }
  }

  @Override
  public boolean isRunning() {
    return timer != null;
  }

  /** Runs for as long as the web server and the listeners do, which have higher phases. */
  @Override
  public int getPhase() {
    return 0;
  }
}
