package io.idgen.hibernate;

import io.idgen.autoconfigure.ConditionalOnIdgen;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;

/** Makes {@link GeneratedId} work. */
@AutoConfiguration
@ConditionalOnClass(
    name = {
      "org.hibernate.Version",
      "org.springframework.orm.jpa.AbstractEntityManagerFactoryBean"
    })
@ConditionalOnIdgen
public final class HibernateIdAutoConfiguration {

  HibernateIdAutoConfiguration() {}

  @Bean
  static JpaFields idgenJpaFields(BeanFactory beans) {
    return new JpaFields(beans);
  }
}
