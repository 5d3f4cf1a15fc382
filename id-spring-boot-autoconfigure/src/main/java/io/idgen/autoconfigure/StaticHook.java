package io.idgen.autoconfigure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.core.PriorityOrdered;

/**
 * Points a library's static generator at this context, before any ordinary bean is created.
 *
 * <p>It stays in place when the context closes, so shutdown code draws on the reserve and never on
 * the library's own guess. Only if other contexts are still open does it pass to the newest of
 * them.
 */
public abstract class StaticHook
    implements BeanFactoryPostProcessor, PriorityOrdered, DisposableBean {

  private static final List<StaticHook> open = new ArrayList<>();

  protected StaticHook() {}

  /** Sets the library's static generator. */
  protected abstract void install();

  /** Tells whether the library is this context's to serve: it is the newest that is open. */
  protected final boolean isNewest() {
    synchronized (open) {
      return newest().filter(this::equals).isPresent();
    }
  }

  @Override
  public final void postProcessBeanFactory(ConfigurableListableBeanFactory beans) {
    synchronized (open) {
      open.add(this);
      install();
    }
  }

  @Override
  public final int getOrder() {
    return HIGHEST_PRECEDENCE;
  }

  @Override
  public final void destroy() {
    synchronized (open) {
      open.remove(this);
      newest().ifPresent(StaticHook::install);
    }
  }

  private Optional<StaticHook> newest() {
    return open.stream().filter(getClass()::isInstance).reduce((older, newer) -> newer);
  }
}
