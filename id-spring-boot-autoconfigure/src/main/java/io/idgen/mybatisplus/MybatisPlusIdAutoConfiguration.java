package io.idgen.mybatisplus;

import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import io.idgen.IdGenerator;
import io.idgen.IdGenerators;
import io.idgen.IdSetupException;
import io.idgen.autoconfigure.ConditionalOnIdgen;
import io.idgen.autoconfigure.IdgenProperties;
import io.idgen.autoconfigure.LazyBean;
import io.idgen.uuid.Uuids;
import java.util.UUID;
import java.util.function.Supplier;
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
  IdentifierGenerator idgenIdentifierGenerator(
      IdGenerator generator, Uuids uuids, IdgenProperties properties, BeanFactory beans) {
    return new KeyAssigner(
        generator,
        new LazyBean<>(beans, IdGenerators.class),
        version(uuids, properties.getUuid().getAssignVersion()));
  }

  @Bean
  static IdWorkerHook idgenIdWorkerHook(BeanFactory beans) {
    return new IdWorkerHook(beans);
  }

  private static Supplier<UUID> version(Uuids uuids, int version) {
    return switch (version) {
      case 4 -> uuids::v4;
      case 7 -> uuids::v7;
      default ->
          throw new IdSetupException(
              "idgen.uuid.assign-version is " + version + ".", "Set it to 4 or 7.");
    };
  }
}
