package io.idgen.mybatisplus;

import com.baomidou.mybatisplus.core.config.GlobalConfig;
import com.baomidou.mybatisplus.core.incrementer.DefaultIdentifierGenerator;
import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import com.baomidou.mybatisplus.core.mapper.Mapper;
import com.baomidou.mybatisplus.core.toolkit.GlobalConfigUtils;
import com.baomidou.mybatisplus.core.toolkit.IdWorker;
import io.idgen.autoconfigure.LazyBean;
import io.idgen.autoconfigure.StaticHook;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Supplier;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.SqlSessionFactory;
import org.mybatis.spring.SqlSessionTemplate;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.FactoryBean;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.core.ResolvableType;

/**
 * Closes the two ways around the {@link IdentifierGenerator} bean: the static {@link IdWorker}, and
 * session factories that are built by hand. Building one also overwrites {@code IdWorker}'s
 * generator, so that is put back each time.
 */
final class IdWorkerHook extends StaticHook
    implements BeanPostProcessor, SmartInitializingSingleton {

  private final Set<Configuration> configurations = new CopyOnWriteArraySet<>();
  private final LazyBean<IdentifierGenerator> generator;

  /** The bean, or the generator of the factory that was built last, as in MyBatis-Plus itself. */
  private volatile Supplier<IdentifierGenerator> behindIdWorker;

  IdWorkerHook(BeanFactory beans) {
    generator = new LazyBean<>(beans, IdentifierGenerator.class);
    behindIdWorker = generator;
  }

  @Override
  protected void install() {
    IdWorker.setIdentifierGenerator(
        entity -> {
          IdentifierGenerator source = behindIdWorker.get();
          return source instanceof KeyAssigner ours
              ? ours.newNumber(entity)
              : source.nextId(entity);
        });
  }

  @Override
  public Object postProcessAfterInitialization(Object bean, String beanName) {
    if (bean instanceof SqlSessionFactory factory) {
      adopt(factory);
    } else if (bean instanceof SqlSessionTemplate template) {
      adopt(template.getSqlSessionFactory());
    } else if (bean instanceof FactoryBean<?> builder && buildsSessionFactory(builder)) {
      install(); // It has been built by now, but its product may be asked for much later.
    }
    return bean;
  }

  @Override
  public void afterSingletonsInstantiated() {
    IdentifierGenerator unused = behindIdWorker.get();
    install(); // A bean may have built a factory and kept it to itself.
    configurations.forEach(IdWorkerHook::checkEntities);
  }

  private static void checkEntities(Configuration configuration) {
    if (GlobalConfigUtils.getGlobalConfig(configuration).getIdentifierGenerator()
        instanceof KeyAssigner ours) {
      configuration.getMapperRegistry().getMappers().stream()
          .map(mapper -> ResolvableType.forClass(Mapper.class, mapper).resolveGeneric())
          .filter(Objects::nonNull)
          .forEach(ours::check);
    }
  }

  private static boolean buildsSessionFactory(FactoryBean<?> builder) {
    Class<?> product = builder.getObjectType();
    return product != null && SqlSessionFactory.class.isAssignableFrom(product);
  }

  private void adopt(SqlSessionFactory factory) {
    configurations.add(factory.getConfiguration());
    GlobalConfig config = GlobalConfigUtils.getGlobalConfig(factory.getConfiguration());
    IdentifierGenerator current = config.getIdentifierGenerator();
    if (current == null || current.getClass() == DefaultIdentifierGenerator.class) {
      config.setIdentifierGenerator(generator.get());
    }
    IdentifierGenerator adopted = config.getIdentifierGenerator();
    behindIdWorker = () -> adopted;
    install();
  }
}
