package io.idgen.autoconfigure;

import io.idgen.uuid.Uuids;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
import org.springframework.context.annotation.Bean;

/** Offers {@link Uuids}. */
@AutoConfiguration
@ConditionalOnIdgen
public final class UuidAutoConfiguration {

  UuidAutoConfiguration() {}

  @Bean
  @ConditionalOnMissingBean
  Uuids idgenUuids() {
    return new Uuids();
  }
}
