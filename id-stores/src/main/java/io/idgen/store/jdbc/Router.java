package io.idgen.store.jdbc;

import com.baomidou.dynamic.datasource.DynamicRoutingDataSource;
import io.idgen.IdSetupException;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.apache.commons.logging.LogFactory;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.datasource.lookup.AbstractRoutingDataSource;
import org.springframework.util.ReflectionUtils;

/**
 * A routing data source, of which the store takes one target for good. Instances that took
 * different ones would count apart and give the same IDs, so any doubt stops the start.
 */
final class Router {

  static final String DYNAMIC = "com.baomidou.dynamic.datasource.DynamicRoutingDataSource";

  private final Map<String, DataSource> targets = new TreeMap<>();
  private final Supplier<@Nullable DataSource> route;
  private final @Nullable DataSource configuredDefault;

  private Router(
      Map<?, DataSource> targets,
      Supplier<@Nullable DataSource> route,
      @Nullable DataSource configuredDefault) {
    targets.forEach((key, target) -> this.targets.put(String.valueOf(key), target));
    this.route = route;
    this.configuredDefault = configuredDefault;
  }

  /** Returns null for a source that is no router of a known kind. */
  static @Nullable Router of(DataSource source) {
    if (source instanceof AbstractRoutingDataSource spring) {
      // Its public methods would take a connection, or hide which target they reached.
      Method route =
          Objects.requireNonNull(
              ReflectionUtils.findMethod(
                  AbstractRoutingDataSource.class, "determineTargetDataSource"));
      ReflectionUtils.makeAccessible(route);
      return new Router(
          spring.getResolvedDataSources(),
          () -> (DataSource) ReflectionUtils.invokeMethod(route, spring),
          spring.getResolvedDefaultDataSource());
    }
    if (Targets.is(source, DYNAMIC)) {
      DynamicRoutingDataSource dynamic = (DynamicRoutingDataSource) source;
      return new Router(dynamic.getDataSources(), dynamic::determineDataSource, null);
    }
    return null;
  }

  /** Returns the target with this key, or with none the one that is plainly the main one. */
  DataSource target(@Nullable String key) {
    DataSource target = key != null ? targets.get(key) : mainTarget();
    if (target == null) {
      throw new IdSetupException(
          "The DataSource routes among %s, but IDs must come from one database, and %s."
              .formatted(
                  targets.keySet(),
                  key == null ? "it has no clear default" : "'" + key + "' is none of them"),
          "Set idgen.jdbc.data-source to the key of one of these, the same in all instances, or to"
              + " the name of a DataSource bean that does not route.");
    }
    if (key == null) {
      LogFactory.getLog(Router.class)
          .info(
              "The DataSource routes among %s. IDs come from %s; idgen.jdbc.data-source can name another."
                  .formatted(targets.keySet(), nameOf(target)));
    }
    return target;
  }

  /** A router that keeps away from its own default may be failing over, in this instance alone. */
  private @Nullable DataSource mainTarget() {
    DataSource withoutKey = Targets.ifSteady(this::routeWithoutKey);
    if (withoutKey == null) {
      return configuredDefault;
    }
    return configuredDefault == null || configuredDefault == withoutKey ? withoutKey : null;
  }

  private @Nullable DataSource routeWithoutKey() {
    try {
      return route.get();
    } catch (RuntimeException needsAKey) {
      return null;
    }
  }

  private String nameOf(DataSource target) {
    return targets.entrySet().stream()
        .filter(entry -> entry.getValue() == target)
        .map(entry -> "'" + entry.getKey() + "'")
        .findFirst()
        .orElse("its default target");
  }
}
