package io.idgen.mybatisplus;

import com.baomidou.mybatisplus.core.MybatisPlusVersion;
import com.baomidou.mybatisplus.core.toolkit.GlobalConfigUtils;
import com.baomidou.mybatisplus.core.toolkit.IdWorker;
import io.idgen.IdSetupException;
import io.idgen.autoconfigure.ConditionalOnIdgen;
import io.idgen.mybatis.BatchSave;
import io.idgen.mybatis.KeyFinder;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;
import org.springframework.util.ReflectionUtils;

/**
 * Makes MyBatis-Plus draw from the default generator, unless the application has an {@code
 * IdentifierGenerator} with logic of its own.
 */
@AutoConfiguration
@ConditionalOnClass(IdWorker.class)
@ConditionalOnIdgen
public final class MybatisPlusIdAutoConfiguration {

  MybatisPlusIdAutoConfiguration() {}

  /** This is the first of these beans to be made, so it checks the version for all. */
  @Bean
  static IdWorkerHook idgenIdWorkerHook(BeanFactory beans) {
    if (ReflectionUtils.findField(IdWorker.class, Statics.GENERATOR) == null
        || ReflectionUtils.findField(GlobalConfigUtils.class, Statics.CONFIGS) == null) {
      throw new IdSetupException(
          "idgen cannot lease the IDs of MyBatis-Plus %s."
              .formatted(MybatisPlusVersion.getVersion()),
          "Use a version from 3.4.0 to 3.5.x.");
    }
    return new IdWorkerHook(beans);
  }

  @Bean
  static KeyAssignerRegistrar idgenKeyAssignerRegistrar() {
    return new KeyAssignerRegistrar();
  }

  @Bean
  static Takeover idgenMybatisPlusTakeover(IdWorkerHook hook, Environment environment) {
    return new Takeover(hook, environment);
  }

  @Bean
  SmartLifecycle idgenIdWorkerWatch(Takeover takeover) {
    return new IdWorkerWatch(takeover::reclaim);
  }

  /** The services and {@code Db} have {@code saveBatch}, and a mapper can insert a collection. */
  @Bean
  BatchSave idgenMybatisPlusBatchSave() {
    return frame ->
        frame.getClassName().startsWith("com.baomidou.mybatisplus.")
            && frame
                .getMethodName()
                .equals(frame.getClassName().endsWith(".BaseMapper") ? "insert" : "saveBatch");
  }

  @Bean
  KeyFinder idgenMybatisPlusKeys() {
    return new TableKeys();
  }
}
