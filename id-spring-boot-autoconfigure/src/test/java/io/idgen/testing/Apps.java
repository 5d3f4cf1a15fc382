package io.idgen.testing;

import java.util.UUID;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.data.redis.RedisAutoConfiguration;
import org.springframework.boot.context.annotation.ImportCandidates;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.util.ClassUtils;

/** Contexts with every auto-configuration that the starter registers. */
public final class Apps {

  private Apps() {}

  public static AutoConfigurations starter() {
    return AutoConfigurations.of(
        ImportCandidates.load(AutoConfiguration.class, null).getCandidates().stream()
            .filter(name -> name.startsWith("io.idgen."))
            .map(name -> ClassUtils.resolveClassName(name, null))
            .toArray(Class<?>[]::new));
  }

  /** Returns a context without a store's client or any setting. */
  public static ApplicationContextRunner bare() {
    return new ApplicationContextRunner().withConfiguration(starter());
  }

  public static ApplicationContextRunner inMemory() {
    return bare().withPropertyValues("idgen.lease-store=memory", "idgen.counter-store=memory");
  }

  /** Returns contexts on this Redis that share a namespace with each other alone. */
  public static ApplicationContextRunner on(TestRedis redis) {
    return bare()
        .withConfiguration(AutoConfigurations.of(RedisAutoConfiguration.class))
        .withPropertyValues(redis.properties())
        .withPropertyValues("idgen.namespace=" + UUID.randomUUID());
  }
}
