package io.idgen.autoconfigure;

import io.idgen.support.StoreKey;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.ConfigurationProperty;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName.Form;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.context.properties.source.IterableConfigurationPropertySource;
import org.springframework.core.env.Environment;
import org.springframework.util.Assert;

/**
 * Reads the few settings that decide which beans exist. Spring needs those before a configuration
 * centre may have added its property sources, and under AOT when the application is built. All
 * other settings are bound later, into {@link IdgenProperties}.
 */
final class EarlySettings {

  static final ConfigurationPropertyName GENERATORS =
      ConfigurationPropertyName.of("idgen.generators");

  /** The settings that {@link ConditionalOnSetting} can name. */
  private static final List<String> FEATURES =
      List.of("idgen.json.large-longs-as-strings", "idgen.opaque.keys", "idgen.service.enabled");

  private final Iterable<ConfigurationPropertySource> sources;
  private final Binder binder;

  EarlySettings(Environment environment) {
    this(ConfigurationPropertySources.get(environment), Binder.get(environment));
  }

  EarlySettings(Iterable<ConfigurationPropertySource> sources, Binder binder) {
    this.sources = sources;
    this.binder = binder;
  }

  /** A generator under {@code idgen.generators}. */
  record Named(String name, ConfigurationPropertyName prefix, GeneratorType type) {}

  /**
   * Binds the value where Boot's own condition compares text. There, "true " or "yes" would switch
   * the starter off in silence and bring back the colliding default generator.
   */
  boolean enabled() {
    return binder.bind("idgen.enabled", Boolean.class).orElse(true);
  }

  boolean isOn(String feature) {
    Assert.isTrue(FEATURES.contains(feature), () -> feature + " is not among " + FEATURES);
    return feature.equals("idgen.opaque.keys")
        ? !opaqueKeys().isEmpty()
        : binder.bind(feature, Boolean.class).orElse(false);
  }

  List<String> opaqueKeys() {
    try {
      return binder.bind("idgen.opaque.keys", Bindable.listOf(String.class)).orElse(List.of());
    } catch (BindException showsTheKey) {
      throw IdgenProperties.Opaque.notAList();
    }
  }

  /** Returns each name that has a type. */
  Collection<Named> generators() {
    Map<String, Named> found = new TreeMap<>();
    for (ConfigurationProperty each : properties(GENERATORS)) {
      ConfigurationPropertyName property = each.getName();
      if (property.getNumberOfElements() == 4
          && property.getLastElement(Form.UNIFORM).equals("type")) {
        String name = property.getElement(2, Form.ORIGINAL);
        binder
            .bind(property.chop(3).append("type"), Bindable.of(GeneratorType.class))
            .ifBound(type ->
                found.merge(
                    StoreKey.canonical(name),
                    new Named(name, property.chop(3), type),
                    EarlySettings::fuller));
      }
    }
    return found.values();
  }

  /**
   * A variable can only spell {@code order-no} as {@code orderno}, and must not rename the bean.
   */
  private static Named fuller(Named one, Named other) {
    return one.name().equals(StoreKey.canonical(one.name())) ? other : one;
  }

  /** Returns the properties under a prefix, of all sources in their order. */
  List<ConfigurationProperty> properties(ConfigurationPropertyName prefix) {
    List<ConfigurationProperty> found = new ArrayList<>();
    for (ConfigurationPropertySource source : sources) {
      if (source instanceof IterableConfigurationPropertySource names) {
        names.stream()
            .filter(prefix::isAncestorOf)
            .map(source::getConfigurationProperty)
            .filter(Objects::nonNull)
            .forEach(found::add);
      }
    }
    return found;
  }

  /** Returns all of these settings as text that holds no secret, to compare them later. */
  Map<String, String> summary() {
    Map<String, String> summary = new TreeMap<>();
    summary.put("idgen.enabled", String.valueOf(enabled()));
    if (enabled()) {
      FEATURES.forEach(feature -> summary.put(feature, isOn(feature) ? "on" : "off"));
      for (Named named : generators()) {
        summary.put(
            "idgen.generators.%s.type".formatted(StoreKey.canonical(named.name())),
            text(named.type()));
      }
    }
    return summary;
  }

  static String text(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT);
  }
}
