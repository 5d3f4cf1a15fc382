package io.idgen.autoconfigure;

import io.idgen.IdGenerator;
import io.idgen.IdGenerators;
import io.idgen.IdSetupException;
import io.idgen.autoconfigure.EarlySettings.Named;
import io.idgen.support.StoreKey;
import java.util.Arrays;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.beans.factory.support.BeanDefinitionRegistry;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.context.annotation.ImportBeanDefinitionRegistrar;
import org.springframework.core.env.Environment;
import org.springframework.core.type.AnnotationMetadata;

/**
 * Defines a bean for the default generator and for each entry of {@code idgen.generators}. Each
 * definition names a method of {@link GeneratorFactory}, so Spring's AOT processor can write it
 * out.
 */
final class GeneratorRegistrar implements ImportBeanDefinitionRegistrar {

  /** Not "idGenerator", which many applications already use for a bean of their own. */
  static final String DEFAULT_BEAN = "idgenDefaultGenerator";

  static final String FACTORY_BEAN = "idgenGeneratorFactory";

  private final ConfigurableListableBeanFactory beans;
  private final EarlySettings settings;

  GeneratorRegistrar(BeanFactory beans, Environment environment) {
    this.beans = (ConfigurableListableBeanFactory) beans;
    settings = new EarlySettings(environment);
  }

  @Override
  public void registerBeanDefinitions(
      AnnotationMetadata metadata, BeanDefinitionRegistry registry) {
    RootBeanDefinition watch = new RootBeanDefinition(SettingsWatch.class);
    watch.getConstructorArgumentValues().addIndexedArgumentValue(0, settings.summary());
    watch.setRole(BeanDefinition.ROLE_INFRASTRUCTURE);
    registry.registerBeanDefinition("idgenSettingsWatch", watch);
    if (!settings.enabled()) {
      return;
    }
    RootBeanDefinition main = definition(IdGenerators.DEFAULT, GeneratorType.SNOWFLAKE);
    main.setPrimary(!applicationHasPrimary(registry));
    registry.registerBeanDefinition(DEFAULT_BEAN, main);
    for (Named named : settings.generators()) {
      checkName(named.name(), registry);
      registry.registerBeanDefinition(named.name(), definition(named.name(), named.type()));
    }
  }

  private static RootBeanDefinition definition(String name, GeneratorType type) {
    RootBeanDefinition definition = new RootBeanDefinition();
    definition.setFactoryBeanName(FACTORY_BEAN);
    definition.setFactoryMethodName(EarlySettings.text(type));
    definition.getConstructorArgumentValues().addIndexedArgumentValue(0, name);
    return definition;
  }

  private boolean applicationHasPrimary(BeanDefinitionRegistry registry) {
    return Arrays.stream(beans.getBeanNamesForType(IdGenerator.class, true, false))
        .anyMatch(name ->
            registry.containsBeanDefinition(name) && registry.getBeanDefinition(name).isPrimary());
  }

  private static void checkName(String name, BeanDefinitionRegistry registry) {
    String prefix = "idgen.generators." + name;
    if (StoreKey.canonical(name).equals(IdGenerators.DEFAULT)) {
      throw new IdSetupException(
          prefix + " takes the name of the default generator.",
          "Choose another name, or configure the default generator under idgen.snowflake.");
    } else if (registry.isBeanNameInUse(name)) {
      throw new IdSetupException(
          prefix + " has the name of another bean.", "Rename one of the two.");
    }
  }
}
