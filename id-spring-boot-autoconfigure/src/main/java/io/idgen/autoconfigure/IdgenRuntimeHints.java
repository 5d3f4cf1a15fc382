package io.idgen.autoconfigure;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.aot.hint.ExecutableMode;
import org.springframework.aot.hint.MemberCategory;
import org.springframework.aot.hint.ReflectionHints;
import org.springframework.aot.hint.RuntimeHints;
import org.springframework.aot.hint.RuntimeHintsRegistrar;
import org.springframework.boot.context.properties.bind.BindableRuntimeHintsRegistrar;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;

/**
 * Tells a native image what the starter reads or reflects on where Spring cannot see it. Types are
 * given by name, and skipped if the application lacks them.
 */
final class IdgenRuntimeHints implements RuntimeHintsRegistrar {

  /** Types that are looked up by name, each followed by any fields and methods that are used. */
  private static final List<String> REFLECTED =
      List.of(
          "cn.hutool.core.lang.Singleton put",
          "com.alibaba.druid.pool.DruidDataSource",
          "com.baomidou.dynamic.datasource.DynamicRoutingDataSource getPrimary",
          "com.baomidou.mybatisplus.core.toolkit.GlobalConfigUtils GLOBAL_CONFIG",
          "com.baomidou.mybatisplus.core.toolkit.IdWorker IDENTIFIER_GENERATOR",
          "com.mybatisflex.core.keygen.impl.SnowFlakeIDKeyGenerator",
          "com.mysql.cj.jdbc.MysqlDataSource",
          "com.zaxxer.hikari.HikariDataSource",
          "com.zaxxer.hikari.util.Credentials",
          "io.lettuce.core.RedisClient",
          "org.apache.curator.framework.CuratorFramework",
          "org.h2.jdbcx.JdbcDataSource",
          "org.hibernate.generator.Generator",
          "org.mariadb.jdbc.MariaDbDataSource",
          "org.mybatis.spring.SqlSessionTemplate",
          "org.postgresql.ds.PGSimpleDataSource",
          "org.springframework.data.redis.connection.RedisConnectionFactory",
          "org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory configuration",
          "org.springframework.http.codec.JacksonCodecSupport getMapper defaultMapper",
          "org.springframework.http.converter.AbstractJacksonHttpMessageConverter getMapper defaultMapper",
          "org.springframework.jdbc.core.JdbcTemplate",
          "org.springframework.jdbc.datasource.AbstractDriverBasedDataSource",
          "org.springframework.jdbc.datasource.lookup.AbstractRoutingDataSource");

  /** Our classes that another library instantiates. */
  private static final List<String> INSTANTIATED =
      List.of(
          "io.idgen.hibernate.GeneratedIdIntegrator",
          "io.idgen.hibernate.HibernateKeyGenerator",
          "io.idgen.hibernate.OldHibernateCheck",
          "io.idgen.shardingsphere.IdgenKeyGenerateAlgorithm$Before553",
          "io.idgen.shardingsphere.IdgenKeyGenerateAlgorithm$Since553");

  private static final List<String> PROXIED =
      List.of(
          "org.apache.ibatis.executor.Executor",
          "org.springframework.data.redis.connection.lettuce.LettuceClientConfiguration");

  @Override
  public void registerHints(RuntimeHints hints, @Nullable ClassLoader loader) {
    hints
        .resources()
        .registerPattern("io/idgen/store/redis/*.lua")
        .registerPattern("io/idgen/store/jdbc/*.sql");
    for (GeneratorType type : GeneratorType.values()) {
      BindableRuntimeHintsRegistrar.forTypes(type.settings()).registerHints(hints);
    }
    ReflectionHints reflection = hints.reflection();
    for (String line : REFLECTED) {
      List<String> words = List.of(line.split(" "));
      reflection.registerTypeIfPresent(loader, words.get(0));
      // The members' signatures can name classes that are absent, so only ask where there is a
      // need.
      if (words.size() > 1) {
        ifPresent(
            words.get(0),
            loader,
            type -> {
              ReflectionUtils.doWithFields(
                  type, reflection::registerField, field -> words.contains(field.getName()));
              ReflectionUtils.doWithMethods(
                  type,
                  method -> reflection.registerMethod(method, ExecutableMode.INVOKE),
                  method -> words.contains(method.getName()));
            });
      }
    }
    for (String name : INSTANTIATED) {
      reflection.registerTypeIfPresent(loader, name, MemberCategory.INVOKE_DECLARED_CONSTRUCTORS);
    }
    for (String name : PROXIED) {
      ifPresent(
          name,
          loader,
          type -> {
            hints.proxies().registerJdkProxy(type);
            reflection.registerType(type, MemberCategory.INVOKE_PUBLIC_METHODS);
          });
    }
  }

  private static void ifPresent(
      String name, @Nullable ClassLoader loader, Consumer<Class<?>> action) {
    if (ClassUtils.isPresent(name, loader)) {
      action.accept(ClassUtils.resolveClassName(name, loader));
    }
  }
}
