package io.idgen.hutool;

import cn.hutool.core.lang.Snowflake;
import io.idgen.autoconfigure.ConditionalOnIdgen;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;

/** Makes {@code IdUtil.getSnowflakeNextId()} draw from the default generator. */
@AutoConfiguration
@ConditionalOnClass(Snowflake.class)
@ConditionalOnIdgen
public final class HutoolAutoConfiguration {

  HutoolAutoConfiguration() {}

  @Bean
  static HutoolHook idgenHutoolHook(BeanFactory beans) {
    return new HutoolHook(beans);
  }
}
