package io.idgen.autoconfigure;

import io.idgen.internal.support.Restartable;
import java.util.Collection;
import java.util.function.Consumer;
import org.springframework.context.SmartLifecycle;
import org.springframework.core.SpringProperties;

/**
 * Takes the generators through a stop and a restart of the context, as with a paused test context
 * or a restored checkpoint. They are running from their creation, since beans insert rows while
 * they are being created.
 */
final class GeneratorLifecycle implements SmartLifecycle {

  /** The Redis connection factories start and stop in phase 0. */
  private static final int JUST_INSIDE_THE_CLIENTS = 1;

  private final Collection<Restartable> generators;
  private final int phase;
  private final Consumer<Restartable> onStop;
  private final Consumer<Restartable> onRestart;

  /** Spring takes a checkpoint on refresh without a stop, so there the first start is a restart. */
  private volatile boolean running =
      !"onRefresh".equalsIgnoreCase(SpringProperties.getProperty("spring.context.checkpoint"));

  private GeneratorLifecycle(
      Collection<Restartable> generators,
      int phase,
      Consumer<Restartable> onStop,
      Consumer<Restartable> onRestart) {
    this.generators = generators;
    this.phase = phase;
    this.onStop = onStop;
    this.onRestart = onRestart;
  }

  /** Restarts first of all, so that no other bean draws what a copy of this process also holds. */
  static GeneratorLifecycle forgetting(Collection<Restartable> generators) {
    return new GeneratorLifecycle(generators, Integer.MIN_VALUE, kept -> {}, Restartable::forget);
  }

  /** Keeps the generators in touch with their stores for as long as the stores' clients run. */
  static GeneratorLifecycle running(Collection<Restartable> generators) {
    return new GeneratorLifecycle(
        generators, JUST_INSIDE_THE_CLIENTS, Restartable::stop, Restartable::start);
  }

  @Override
  public void start() {
    if (!running) {
      generators.forEach(onRestart);
      running = true;
    }
  }

  @Override
  public void stop() {
    running = false;
    generators.forEach(onStop);
  }

  @Override
  public boolean isRunning() {
    return running;
  }

  @Override
  public int getPhase() {
    return phase;
  }
}
