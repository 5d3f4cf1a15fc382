package io.idgen.autoconfigure;

import io.idgen.IdGenerator;
import io.idgen.IdSetupException;
import io.idgen.SerialGenerator;
import io.idgen.snowflake.SnowflakeGenerator;
import java.util.Arrays;
import java.util.Objects;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.beans.factory.support.BeanDefinitionRegistry;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.context.annotation.ImportBeanDefinitionRegistrar;
import org.springframework.core.env.Environment;
import org.springframework.core.type.AnnotationMetadata;

/** Registers a bean for the default generator and for each entry of {@code idgen.generators}. */
final class GeneratorRegistrar implements ImportBeanDefinitionRegistrar {

  /** Not "idGenerator", which many applications already use for a bean of their own. */
  static final String DEFAULT_BEAN = "idgenDefaultGenerator";

  private final ConfigurableListableBeanFactory beans;
  private final Environment environment;

  GeneratorRegistrar(BeanFactory beans, Environment environment) {
    this.beans = (ConfigurableListableBeanFactory) beans;
    this.environment = environment;
  }

  private boolean hasPrimaryOfItsOwn(BeanDefinitionRegistry registry) {
    return Arrays.stream(beans.getBeanNamesForType(IdGenerator.class, true, false))
        .anyMatch(
            name ->
                registry.containsBeanDefinition(name)
                    && registry.getBeanDefinition(name).isPrimary());
  }

  @Override
  public void registerBeanDefinitions(
      AnnotationMetadata metadata, BeanDefinitionRegistry registry) {
    IdgenProperties properties = PropertiesLoader.load(beans, environment);
    SnowflakeFactory snowflakes = new SnowflakeFactory(properties, beans);
    RootBeanDefinition primary =
        new RootBeanDefinition(SnowflakeGenerator.class, snowflakes::createDefault);
    primary.setPrimary(!hasPrimaryOfItsOwn(registry));
    registry.registerBeanDefinition(DEFAULT_BEAN, primary);
    properties
        .getGenerators()
        .forEach(
            (name, generator) -> {
              if (registry.isBeanNameInUse(name)) {
                throw new IdSetupException(
                    "idgen.generators.%s has the name of another bean.".formatted(name),
                    "Rename one of the two.");
              }
              CounterFactory counter = new CounterFactory(beans, name, generator);
              registry.registerBeanDefinition(
                  name,
                  switch (Objects.requireNonNull(generator.getType())) {
                    case SNOWFLAKE ->
                        new RootBeanDefinition(
                            SnowflakeGenerator.class,
                            () -> snowflakes.createNamed(name, generator));
                    case SEGMENT -> new RootBeanDefinition(IdGenerator.class, counter::segment);
                    case SEQUENCE -> new RootBeanDefinition(IdGenerator.class, counter::sequence);
                    case SERIAL -> new RootBeanDefinition(SerialGenerator.class, counter::serial);
                  });
            });
  }
}
