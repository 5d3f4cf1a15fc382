package io.idgen.mybatis;

import io.idgen.autoconfigure.ConditionalOnIdgen;
import org.apache.ibatis.session.SqlSessionFactory;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;

/** Makes MyBatis, MyBatis-Plus and MyBatis-Flex fill the fields that have {@code @IdFrom}. */
@AutoConfiguration
@ConditionalOnClass(SqlSessionFactory.class)
@ConditionalOnIdgen
public final class MybatisIdAutoConfiguration {

  MybatisIdAutoConfiguration() {}

  @Bean
  static FieldFilling idgenMybatisFields(BeanFactory beans) {
    return new FieldFilling(beans);
  }
}
