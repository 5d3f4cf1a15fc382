package io.idgen.shardingsphere;

import io.idgen.autoconfigure.ConditionalOnIdgen;
import io.idgen.report.Coverage;
import io.idgen.report.Integration;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingClass;
import org.springframework.context.annotation.Bean;

/** Serves ShardingSphere's key generators of type {@code IDGEN}, and reports the others. */
@AutoConfiguration
@ConditionalOnIdgen
public final class ShardingSphereIdAutoConfiguration {

  /** The key generators' interfaces have taken this type since 5.5.0. */
  private static final String SPI =
      "org.apache.shardingsphere.infra.algorithm.core.context.AlgorithmSQLContext";

  ShardingSphereIdAutoConfiguration() {}

  @Bean
  @ConditionalOnClass(name = SPI)
  static ShardingSphereHook idgenShardingSphereHook(BeanFactory beans) {
    return new ShardingSphereHook(beans);
  }

  @Bean
  @ConditionalOnClass(name = {SPI, RuleCheck.CONNECTION})
  Integration idgenShardingSphereRules(
      ObjectProvider<DataSource> dataSources, ShardingSphereHook hook) {
    return new RuleCheck(dataSources, hook);
  }

  @Bean
  @ConditionalOnClass(name = RuleCheck.CONNECTION)
  @ConditionalOnMissingClass(SPI)
  Integration idgenShardingSphereOtherVersion() {
    return otherVersion();
  }

  @Bean
  @ConditionalOnClass(
      name = "org.apache.shardingsphere.shardingjdbc.jdbc.core.connection.ShardingConnection")
  Integration idgenShardingSphere4() {
    return otherVersion();
  }

  /** idgen changes nothing in these versions, and many applications take no keys from them. */
  private static Integration otherVersion() {
    return () ->
        List.of(
            Coverage.notLeased(
                RuleCheck.LIBRARY,
                "the key generator IDGEN needs version 5.5; let the persistence layer set the keys"));
  }
}
