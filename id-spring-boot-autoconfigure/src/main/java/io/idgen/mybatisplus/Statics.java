package io.idgen.mybatisplus;

import com.baomidou.mybatisplus.core.config.GlobalConfig;
import com.baomidou.mybatisplus.core.incrementer.IdentifierGenerator;
import com.baomidou.mybatisplus.core.toolkit.GlobalConfigUtils;
import com.baomidou.mybatisplus.core.toolkit.IdWorker;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.util.ReflectionUtils;

/**
 * Reads two private fields that MyBatis-Plus has no getters for. They are written only through its
 * public API, and the auto-configuration stops the start if either is missing.
 */
final class Statics {

  static final String GENERATOR = "IDENTIFIER_GENERATOR";
  static final String CONFIGS = "GLOBAL_CONFIG";

  private static final Field generator = open(IdWorker.class, GENERATOR);
  private static final Field configs = open(GlobalConfigUtils.class, CONFIGS);

  private Statics() {}

  static IdentifierGenerator generatorOfIdWorker() {
    return (IdentifierGenerator) Objects.requireNonNull(ReflectionUtils.getField(generator, null));
  }

  /** Returns the settings of every session factory in the JVM, whether it is a bean or not. */
  static List<GlobalConfig> globalConfigs() {
    Map<?, ?> all = (Map<?, ?>) Objects.requireNonNull(ReflectionUtils.getField(configs, null));
    return all.values().stream().map(GlobalConfig.class::cast).toList();
  }

  private static Field open(Class<?> owner, String name) {
    Field field = Objects.requireNonNull(ReflectionUtils.findField(owner, name));
    ReflectionUtils.makeAccessible(field);
    return field;
  }
}
