package io.idgen.mybatis;

import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.SqlSessionFactory;
import org.mybatis.spring.SqlSessionTemplate;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.core.PriorityOrdered;
import org.springframework.util.ClassUtils;

/**
 * Sees the configuration of each session factory that is a bean, or is inside a template that is
 * one. It comes first, because other post-processors often need mappers. Not for applications.
 */
public abstract class SessionFactories implements BeanPostProcessor, PriorityOrdered {

  private static final boolean HAS_TEMPLATES =
      ClassUtils.isPresent(
          "org.mybatis.spring.SqlSessionTemplate", SessionFactories.class.getClassLoader());

  protected SessionFactories() {}

  /** Is called once for each bean, so it can see the same configuration again. */
  protected abstract void adopt(Configuration configuration);

  @Override
  public Object postProcessAfterInitialization(Object bean, String beanName) {
    if (bean instanceof SqlSessionFactory factory) {
      adopt(factory.getConfiguration());
    } else if (HAS_TEMPLATES && bean instanceof SqlSessionTemplate template) {
      adopt(template.getSqlSessionFactory().getConfiguration());
    }
    return bean;
  }

  @Override
  public final int getOrder() {
    return HIGHEST_PRECEDENCE;
  }
}
