package io.idgen.mybatisplus;

import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import org.springframework.beans.factory.BeanFactoryUtils;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.beans.factory.support.AbstractBeanDefinition;
import org.springframework.beans.factory.support.BeanDefinitionRegistry;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.core.PriorityOrdered;

/**
 * Adds an {@link IdentifierGenerator} bean unless the application has one. A condition cannot
 * decide that, because it does not see the auto-configurations that come after ours.
 */
final class KeyAssignerRegistrar implements BeanFactoryPostProcessor, PriorityOrdered {

  @Override
  public void postProcessBeanFactory(ConfigurableListableBeanFactory beans) {
    String[] declared =
        BeanFactoryUtils.beanNamesForTypeIncludingAncestors(
            beans, IdentifierGenerator.class, true, false);
    if (declared.length == 0) {
      RootBeanDefinition keys = new RootBeanDefinition(KeyAssigner.class);
      keys.setAutowireMode(AbstractBeanDefinition.AUTOWIRE_CONSTRUCTOR);
      ((BeanDefinitionRegistry) beans).registerBeanDefinition("idgenIdentifierGenerator", keys);
    }
  }

  @Override
  public int getOrder() {
    return LOWEST_PRECEDENCE;
  }
}
