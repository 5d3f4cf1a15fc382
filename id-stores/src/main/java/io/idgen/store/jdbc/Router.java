package io.idgen.store.jdbc;

import com.baomidou.dynamic.datasource.DynamicRoutingDataSource;
import com.baomidou.dynamic.datasource.ds.GroupDataSource;
import io.idgen.IdSetupException;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.TreeMap;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.datasource.lookup.AbstractRoutingDataSource;
import org.springframework.util.ReflectionUtils;

/**
 * A routing data source, of which the store takes one target for good. Instances that took
 * different ones would count apart and give the same IDs, so only configuration decides, and never
 * where the router happens to lead.
 */
final class Router {

  static final String DYNAMIC = "com.baomidou.dynamic.datasource.DynamicRoutingDataSource";

  private final Map<String, DataSource> targets = new TreeMap<>();
  private final @Nullable DataSource configuredDefault;

  private Router(Map<?, DataSource> targets, @Nullable DataSource configuredDefault) {
    targets.forEach((key, target) -> this.targets.put(String.valueOf(key), target));
    this.configuredDefault = configuredDefault;
  }

  /** Returns null for a source that is no router of a known kind. */
  static @Nullable Router of(DataSource source) {
    if (source instanceof AbstractRoutingDataSource spring) {
      return new Router(spring.getResolvedDataSources(), spring.getResolvedDefaultDataSource());
    }
    if (Targets.is(source, DYNAMIC)) {
      DynamicRoutingDataSource dynamic = (DynamicRoutingDataSource) source;
      return new Router(dynamic.getDataSources(), primaryOf(dynamic));
    }
    return null;
  }

  /** Returns the target with this key, or with none the default. */
  DataSource target(@Nullable String key) {
    DataSource target = key != null ? targets.get(key) : configuredDefault;
    if (target == null) {
      throw new IdSetupException(
          "The DataSource routes among %s, but IDs must come from one database, and %s."
              .formatted(
                  targets.keySet(),
                  key == null
                      ? "it has no single default target"
                      : "'" + key + "' is none of them"),
          "Set idgen.jdbc.data-source to the key of one of these, the same in all instances, or to"
              + " the name of a DataSource bean that does not route.");
    }
    if (key == null) {
      LoggerFactory.getLogger(Router.class)
          .info(
              "The DataSource routes among {}. IDs come from {}; idgen.jdbc.data-source can name another.",
              targets.keySet(),
              nameOf(target));
    }
    return target;
  }

  /** Returns null if the primary is a group of several, which take turns. */
  private static @Nullable DataSource primaryOf(DynamicRoutingDataSource router) {
    // The method is protected, and no public one tells a group from its member.
    Method getter = ReflectionUtils.findMethod(DynamicRoutingDataSource.class, "getPrimary");
    if (getter == null) {
      return null;
    }
    ReflectionUtils.makeAccessible(getter);
    String name = String.valueOf(ReflectionUtils.invokeMethod(getter, router));
    GroupDataSource group = router.getGroupDataSources().get(name);
    return router
        .getDataSources()
        .getOrDefault(
            name, group != null && group.size() == 1 ? group.determineDataSource() : null);
  }

  private String nameOf(DataSource target) {
    return targets.entrySet().stream()
        .filter(entry -> entry.getValue().equals(target))
        .map(entry -> "'" + entry.getKey() + "'")
        .findFirst()
        .orElse("its default target");
  }
}
