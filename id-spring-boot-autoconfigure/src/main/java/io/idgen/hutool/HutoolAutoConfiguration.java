package io.idgen.hutool;

import cn.hutool.core.lang.Singleton;
import cn.hutool.core.lang.Snowflake;
import io.idgen.IdSetupException;
import io.idgen.autoconfigure.ConditionalOnIdgen;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;
import org.springframework.util.ClassUtils;

/** Makes {@code IdUtil}'s Snowflake IDs come from the default generator. */
@AutoConfiguration
@ConditionalOnClass(Snowflake.class)
@ConditionalOnIdgen
public final class HutoolAutoConfiguration {

  HutoolAutoConfiguration() {}

  @Bean
  static HutoolHook idgenHutoolHook(BeanFactory beans) {
    if (!ClassUtils.hasMethod(Singleton.class, "put", String.class, Object.class)) {
      throw new IdSetupException(
          "idgen cannot lease the IDs of this Hutool, which is older than 5.3.3.",
          "Use Hutool 5.3.3 or later. It may have come with another dependency.");
    }
    return new HutoolHook(beans);
  }
}
