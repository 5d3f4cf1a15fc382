package io.idgen.mybatisplus;

import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import com.baomidou.mybatisplus.core.toolkit.IdWorker;
import io.idgen.autoconfigure.StaticHook;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.BeanFactory;

/** Stands behind the static {@link IdWorker}, and passes its calls on to this context. */
final class IdWorkerHook extends StaticHook {

  private final Forwarder forwarder = new Forwarder();
  private final BeanFactory beans;
  private final KeyAssigner keys;
  private volatile @Nullable IdentifierGenerator target;

  IdWorkerHook(BeanFactory beans) {
    this.beans = beans;
    keys = new KeyAssigner(beans);
  }

  @Override
  protected void install() {
    IdWorker.setIdentifierGenerator(forwarder);
  }

  KeyAssigner keys() {
    return keys;
  }

  /** Returns the application's generator bean if it has logic of its own, and otherwise ours. */
  IdentifierGenerator preferred() {
    IdentifierGenerator bean = beans.getBeanProvider(IdentifierGenerator.class).getIfUnique();
    return bean == null || StockGenerators.isStock(bean) ? keys : bean;
  }

  /** Returns the generator that was followed last, or else the preferred one. */
  IdentifierGenerator target() {
    IdentifierGenerator found = target;
    if (found == null) {
      found = preferred();
      target = found;
    }
    return found;
  }

  void follow(IdentifierGenerator generator) {
    target = generator;
    takeBack();
  }

  void takeBack() {
    if (isNewest()) {
      install();
    }
  }

  /** Returns what has taken this hook's place, or null. A newer context has the right to. */
  @Nullable IdentifierGenerator replacement() {
    IdentifierGenerator current = Statics.generatorOfIdWorker();
    return current.equals(forwarder) || !isNewest() ? null : current;
  }

  static boolean isHook(IdentifierGenerator generator) {
    return generator instanceof Forwarder;
  }

  private final class Forwarder implements IdentifierGenerator {

    @Override
    public Number nextId(@Nullable Object entity) {
      IdentifierGenerator source = target();
      return source instanceof KeyAssigner ours ? ours.newNumber(entity) : source.nextId(entity);
    }
  }
}
