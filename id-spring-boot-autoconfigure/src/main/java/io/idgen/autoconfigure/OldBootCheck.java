package io.idgen.autoconfigure;

import io.idgen.IdSetupException;
import org.springframework.boot.SpringBootVersion;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.util.ClassUtils;

/**
 * Stops the start on a Boot before 2.7. That does not read this starter's list of
 * auto-configurations, so the application would run without leases and without a word.
 */
final class OldBootCheck implements ApplicationContextInitializer<ConfigurableApplicationContext> {

  private static final String SINCE_2_7 =
      "org.springframework.boot.autoconfigure.AutoConfiguration";

  @Override
  public void initialize(ConfigurableApplicationContext context) {
    if (!ClassUtils.isPresent(SINCE_2_7, context.getClassLoader())
        && new EarlySettings(context.getEnvironment()).enabled()) {
      throw new IdSetupException(
          "idgen needs Spring Boot 2.7 or later, but this is %s."
              .formatted(SpringBootVersion.getVersion()),
          "Upgrade Spring Boot, or set idgen.enabled=false and call Idgen.builder() yourself.");
    }
  }
}
