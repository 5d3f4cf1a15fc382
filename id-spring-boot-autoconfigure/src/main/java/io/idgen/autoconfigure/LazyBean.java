package io.idgen.autoconfigure;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.BeanFactory;

/**
 * A bean that is looked up at its first use, for callers that exist before it can. Its owner should
 * ask once when start-up ends: a context that is closing refuses look-ups.
 */
public final class LazyBean<T> implements Supplier<T> {

  private final BeanFactory beans;
  private final Class<T> type;
  private volatile @Nullable T bean;

  public LazyBean(BeanFactory beans, Class<T> type) {
    this.beans = beans;
    this.type = type;
  }

  /** Takes no lock: the factory has its own, and returns the same singleton to every racer. */
  @Override
  public T get() {
    T found = bean;
    if (found == null) {
      found = beans.getBean(type);
      bean = found;
    }
    return found;
  }
}
