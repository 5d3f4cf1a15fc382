package io.idgen.hutool;

import cn.hutool.core.lang.Singleton;
import io.idgen.IdSetupException;
import io.idgen.autoconfigure.ConditionalOnIdgen;
import io.idgen.report.Coverage;
import io.idgen.report.Integration;
import java.util.List;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;
import org.springframework.util.ClassUtils;

/** Makes {@code IdUtil}'s Snowflake IDs come from the default generator. */
@AutoConfiguration
@ConditionalOnIdgen
public final class HutoolAutoConfiguration {

  HutoolAutoConfiguration() {}

  @Bean
  @ConditionalOnClass(name = "cn.hutool.core.lang.Snowflake")
  static HutoolHook idgenHutoolHook(BeanFactory beans) {
    if (!ClassUtils.hasMethod(Singleton.class, "put", String.class, Object.class)) {
      throw new IdSetupException(
          "idgen cannot lease the IDs of this Hutool, which is older than 5.3.3.",
          "Use Hutool 5.3.3 or later. It may have come with another dependency.");
    }
    return new HutoolHook(beans);
  }

  @Bean
  @ConditionalOnClass(name = "org.dromara.hutool.core.data.id.IdUtil")
  Integration idgenHutool6() {
    return notServed("Hutool 6");
  }

  @Bean
  @ConditionalOnClass(name = "cn.hutool.v7.core.data.id.IdUtil")
  Integration idgenHutool7() {
    return notServed("Hutool 7");
  }

  /** These versions have other packages, so idgen changes nothing in them. */
  private static Integration notServed(String library) {
    return () ->
        List.of(
            Coverage.notLeased(
                library, "only Hutool 5 is served; take Snowflake IDs from the IdGenerator bean"));
  }
}
