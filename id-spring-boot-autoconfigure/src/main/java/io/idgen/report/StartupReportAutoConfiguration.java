package io.idgen.report;

import io.idgen.IdGenerator;
import io.idgen.autoconfigure.ConditionalOnIdgen;
import io.idgen.autoconfigure.IdgenProperties;
import io.idgen.lease.LeaseStore;
import io.idgen.snowflake.SnowflakeGenerator;
import java.util.List;
import java.util.Locale;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.util.ClassUtils;

/** Logs the {@link StartupReport}. */
@AutoConfiguration
@ConditionalOnIdgen
public final class StartupReportAutoConfiguration {

  StartupReportAutoConfiguration() {}

  @Bean
  StartupReport idgenStartupReport(
      IdgenProperties properties,
      ObjectProvider<LeaseStore> ownStore,
      ObjectProvider<Integration> integrations) {
    LeaseStore own = ownStore.getIfAvailable();
    String store =
        own != null
            ? ClassUtils.getUserClass(own).getName()
            : properties.leaseStore().name().toLowerCase(Locale.ROOT);
    return new StartupReport(store, integrations);
  }

  /** Every library draws from the primary generator, which an application can replace. */
  @Bean
  Integration idgenPrimaryGenerator(IdGenerator primary) {
    return () ->
        primary instanceof SnowflakeGenerator
            ? List.of()
            : List.of(
                Coverage.notLeased(
                    "IdGenerator",
                    "every library draws from the application's own primary bean, a "
                        + ClassUtils.getUserClass(primary).getName()));
  }
}
