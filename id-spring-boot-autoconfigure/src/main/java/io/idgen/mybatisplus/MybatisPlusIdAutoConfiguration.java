package io.idgen.mybatisplus;

import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import io.idgen.IdGenerator;
import io.idgen.autoconfigure.ConditionalOnIdgen;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.annotation.Bean;

/**
 * Makes MyBatis-Plus draw from the default generator, unless the application has an {@link
 * IdentifierGenerator} of its own. It runs before MyBatis-Plus can add one for Spring Cloud.
 */
@AutoConfiguration(
    beforeName = {
      "com.baomidou.mybatisplus.autoconfigure.IdentifierGeneratorAutoConfiguration",
      "com.baomidou.mybatisplus.autoconfigure.MybatisPlusAutoConfiguration"
    })
@ConditionalOnClass(IdentifierGenerator.class)
@ConditionalOnIdgen
public final class MybatisPlusIdAutoConfiguration {

  MybatisPlusIdAutoConfiguration() {}

  @Bean
  @ConditionalOnMissingBean
  IdentifierGenerator idgenIdentifierGenerator(IdGenerator generator) {
    return new KeyAssigner(generator);
  }

  @Bean
  static IdWorkerHook idgenIdWorkerHook(BeanFactory beans) {
    return new IdWorkerHook(beans);
  }
}
