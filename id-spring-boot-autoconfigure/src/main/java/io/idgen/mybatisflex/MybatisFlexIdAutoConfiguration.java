package io.idgen.mybatisflex;

import com.mybatisflex.core.FlexGlobalConfig;
import com.mybatisflex.core.datasource.DataSourceKey;
import com.mybatisflex.core.dialect.DialectFactory;
import com.mybatisflex.core.keygen.KeyGeneratorFactory;
import io.idgen.IdSetupException;
import io.idgen.autoconfigure.ConditionalOnIdgen;
import io.idgen.mybatis.BatchSave;
import io.idgen.mybatis.KeyFinder;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;
import org.springframework.util.ClassUtils;

/**
 * Makes MyBatis-Flex's {@code snowFlakeId} and {@code flexId} keys come from the default generator.
 */
@AutoConfiguration
@ConditionalOnClass(KeyGeneratorFactory.class)
@ConditionalOnIdgen
public final class MybatisFlexIdAutoConfiguration {

  MybatisFlexIdAutoConfiguration() {}

  @Bean
  static FlexHook idgenFlexHook(BeanFactory beans) {
    if (!ClassUtils.isPresent(
        "com.mybatisflex.core.keygen.impl.SnowFlakeIDKeyGenerator",
        KeyGeneratorFactory.class.getClassLoader())) {
      throw new IdSetupException(
          "idgen cannot lease the IDs of this MyBatis-Flex, which is older than 1.7.0.",
          "Use MyBatis-Flex 1.7.0 or later.");
    }
    return new FlexHook(beans);
  }

  /**
   * A mapper's choice of data source and dialect ends with its call, and cannot wait for a flush.
   */
  @Bean
  BatchSave idgenMybatisFlexBatchSave() {
    return frame ->
        frame.getClassName().startsWith("com.mybatisflex.")
            && frame.getMethodName().equals("saveBatch")
            && DataSourceKey.get() == null
            && DialectFactory.getHintDbType() == FlexGlobalConfig.getDefaultConfig().getDbType();
  }

  @Bean
  KeyFinder idgenMybatisFlexKeys() {
    return new FlexKeys();
  }
}
