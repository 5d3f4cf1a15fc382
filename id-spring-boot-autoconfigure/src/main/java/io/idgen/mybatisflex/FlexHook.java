package io.idgen.mybatisflex;

import com.mybatisflex.annotation.KeyType;
import com.mybatisflex.core.BaseMapper;
import com.mybatisflex.core.FlexGlobalConfig;
import com.mybatisflex.core.keygen.IKeyGenerator;
import com.mybatisflex.core.keygen.KeyGeneratorFactory;
import com.mybatisflex.core.keygen.KeyGenerators;
import com.mybatisflex.core.keygen.MybatisKeyGeneratorUtil;
import com.mybatisflex.core.keygen.impl.FlexIDKeyGenerator;
import com.mybatisflex.core.keygen.impl.SnowFlakeIDKeyGenerator;
import com.mybatisflex.core.table.TableInfoFactory;
import io.idgen.IdGenerator;
import io.idgen.autoconfigure.LazyBean;
import io.idgen.autoconfigure.StaticHook;
import io.idgen.report.Coverage;
import io.idgen.report.Integration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.ibatis.session.SqlSessionFactory;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.config.BeanPostProcessor;

/**
 * Replaces the stock generators {@code snowFlakeId} and {@code flexId}. A mapper keeps the one that
 * is registered when it loads, so they are looked at again around the making of each bean.
 */
final class FlexHook extends StaticHook
    implements BeanPostProcessor, SmartInitializingSingleton, Integration {

  private static final List<String> NAMES =
      List.of(KeyGenerators.snowFlakeId, KeyGenerators.flexId);

  private final BeanFactory beans;
  private final LazyBean<IdGenerator> generator;
  private final LeasedKeyGenerator keys;

  FlexHook(BeanFactory beans) {
    this.beans = beans;
    generator = new LazyBean<>(beans, IdGenerator.class);
    keys = new LeasedKeyGenerator(generator);
  }

  @Override
  protected void install() {
    for (String name : NAMES) {
      IKeyGenerator found = KeyGeneratorFactory.getKeyGenerator(name);
      if (isStock(found) || (found instanceof LeasedKeyGenerator && !found.equals(keys))) {
        KeyGeneratorFactory.register(name, keys);
      }
    }
  }

  @Override
  public Object postProcessBeforeInitialization(Object bean, String beanName) {
    return postProcessAfterInitialization(bean, beanName);
  }

  @Override
  public Object postProcessAfterInitialization(Object bean, String beanName) {
    if (isNewest()) {
      install();
    }
    return bean;
  }

  /** Looks the generator up, since a context that is closing refuses to. */
  @Override
  public void afterSingletonsInstantiated() {
    IdGenerator unused = generator.get();
  }

  @Override
  public List<Coverage> coverage() {
    Set<String> unleased = new TreeSet<>();
    NAMES.stream()
        .filter(name -> !(KeyGeneratorFactory.getKeyGenerator(name) instanceof LeasedKeyGenerator))
        .forEach(unleased::add);
    namesInUse()
        .filter(name -> isStock(KeyGeneratorFactory.getKeyGenerator(name)))
        .forEach(unleased::add);
    return List.of(
        unleased.isEmpty()
            ? Coverage.leased("MyBatis-Flex", "snowFlakeId and flexId keys")
            : Coverage.notLeased(
                "MyBatis-Flex",
                "the application registers its own key generator as %s; remove that, and use snowFlakeId"
                    .formatted(unleased)));
  }

  private Stream<String> namesInUse() {
    FlexGlobalConfig.KeyConfig defaults = FlexGlobalConfig.getDefaultConfig().getKeyConfig();
    return beans.getBeanProvider(SqlSessionFactory.class).stream()
        .flatMap(factory -> factory.getConfiguration().getMapperRegistry().getMappers().stream())
        .filter(BaseMapper.class::isAssignableFrom)
        .map(TableInfoFactory::ofMapperClass)
        .filter(Objects::nonNull)
        .flatMap(table -> table.getPrimaryKeyList().stream())
        .filter(key -> MybatisKeyGeneratorUtil.getKeyType(key, defaults) == KeyType.Generator)
        .map(key -> MybatisKeyGeneratorUtil.getKeyValue(key, defaults));
  }

  private static boolean isStock(@Nullable IKeyGenerator generator) {
    return generator != null
        && (generator.getClass() == SnowFlakeIDKeyGenerator.class
            || generator.getClass() == FlexIDKeyGenerator.class);
  }
}
