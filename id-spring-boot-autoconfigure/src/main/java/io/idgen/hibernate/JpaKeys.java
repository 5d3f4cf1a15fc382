package io.idgen.hibernate;

import io.idgen.IdGenerators;
import io.idgen.autoconfigure.EntityKeys;
import io.idgen.autoconfigure.LazyBean;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.orm.jpa.AbstractEntityManagerFactoryBean;
import org.springframework.util.function.SingletonSupplier;

/**
 * Reaches Hibernate as a setting of each entity manager factory, hand-built ones included. The
 * generators are looked up only later, since their store may wait for the tables that the factory
 * creates.
 */
final class JpaKeys implements BeanPostProcessor, SmartInitializingSingleton {

  static final String SETTING = JpaKeys.class.getName();

  private final List<SingletonSupplier<Supplier<Object>>> sources = new CopyOnWriteArrayList<>();
  private final LazyBean<IdGenerators> generators;

  JpaKeys(BeanFactory beans) {
    generators = new LazyBean<>(beans, IdGenerators.class);
  }

  @Override
  public Object postProcessBeforeInitialization(Object bean, String beanName) {
    if (bean instanceof AbstractEntityManagerFactoryBean factory) {
      factory.getJpaPropertyMap().put(SETTING, this);
    }
    return bean;
  }

  Supplier<Object> register(String name, String field, Class<?> type) {
    SingletonSupplier<Supplier<Object>> source =
        SingletonSupplier.of(() -> EntityKeys.from(generators.get(), name, field, type));
    sources.add(source);
    return () -> source.obtain().get();
  }

  @Override
  public void afterSingletonsInstantiated() {
    sources.forEach(SingletonSupplier::obtain);
  }
}
