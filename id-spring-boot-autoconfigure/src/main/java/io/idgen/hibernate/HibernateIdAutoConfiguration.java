package io.idgen.hibernate;

import io.idgen.autoconfigure.ConditionalOnIdgen;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;

/** Makes {@link GeneratedId} work. It does nothing on Hibernate 5, which lacks the means. */
@AutoConfiguration
@ConditionalOnClass(
    name = {
      "org.hibernate.generator.BeforeExecutionGenerator",
      "org.springframework.orm.jpa.AbstractEntityManagerFactoryBean"
    })
@ConditionalOnIdgen
public final class HibernateIdAutoConfiguration {

  HibernateIdAutoConfiguration() {}

  @Bean
  static JpaKeys idgenJpaKeys(BeanFactory beans) {
    return new JpaKeys(beans);
  }
}
