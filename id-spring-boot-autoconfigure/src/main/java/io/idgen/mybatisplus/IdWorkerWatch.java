package io.idgen.mybatisplus;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.context.SmartLifecycle;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.scheduling.support.TaskUtils;

/**
 * Looks at {@code IdWorker} while the context runs. MyBatis-Plus overwrites its generator whenever
 * any code builds a session factory, and offers no callback for that.
 */
final class IdWorkerWatch implements SmartLifecycle {

  private static final long PERIOD_MILLIS = 20;

  private final Runnable check;
  private volatile @Nullable ScheduledExecutorService timer;

  IdWorkerWatch(Runnable check) {
    this.check = TaskUtils.decorateTaskWithErrorHandler(check, null, true);
  }

  @Override
  public void start() {
    CustomizableThreadFactory threads = new CustomizableThreadFactory("idgen-idworker-");
    threads.setDaemon(true);
    ScheduledExecutorService started = Executors.newSingleThreadScheduledExecutor(threads);
    var unused = started.scheduleWithFixedDelay(check, 0, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    timer = started;
  }

  @Override
  public void stop() {
    ScheduledExecutorService running = timer;
    timer = null;
    if (running != null) {
      running.shutdownNow();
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
