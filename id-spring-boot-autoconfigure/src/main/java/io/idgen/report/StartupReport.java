package io.idgen.report;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.StreamSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;

/** Names the lease store, and lists each library that is present as leased or not. */
public final class StartupReport implements SmartInitializingSingleton {

  private static final Logger log = LoggerFactory.getLogger(StartupReport.class);

  private final String store;
  private final Iterable<Integration> integrations;

  public StartupReport(String store, Iterable<Integration> integrations) {
    this.store = store;
    this.integrations = integrations;
  }

  /** Returns the value of {@code idgen.lease-store}, or the class of the application's own. */
  public String store() {
    return store;
  }

  /** Checks each library again, and returns the results in the order of their names. */
  public List<Coverage> libraries() {
    return StreamSupport.stream(integrations.spliterator(), false)
        .flatMap(integration -> integration.coverage().stream())
        .sorted(comparing(Coverage::library))
        .toList();
  }

  @Override
  public void afterSingletonsInstantiated() {
    List<Coverage> libraries = libraries();
    String entry =
        "Snowflake IDs are leased from %s.%s"
            .formatted(store, libraries.stream().map(line -> "\n  " + line).collect(joining()));
    if (libraries.stream().allMatch(Coverage::leased)) {
      log.info(entry);
    } else {
      log.warn(entry);
    }
  }
}
