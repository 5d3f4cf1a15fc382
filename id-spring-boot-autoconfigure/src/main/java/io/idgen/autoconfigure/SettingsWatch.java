package io.idgen.autoconfigure;

import io.idgen.IdSetupException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.context.properties.bind.PlaceholdersResolver;
import org.springframework.boot.context.properties.bind.PropertySourcesPlaceholdersResolver;
import org.springframework.boot.context.properties.source.ConfigurationProperty;
import org.springframework.context.ApplicationEvent;
import org.springframework.context.EnvironmentAware;
import org.springframework.context.event.SmartApplicationListener;
import org.springframework.core.NativeDetector;
import org.springframework.core.SpringProperties;
import org.springframework.core.env.Environment;

/**
 * Notices a setting that changes after it has taken effect. During the start, that stops the start.
 * At a Spring Cloud refresh, it is a warning. This is a post-processor only to be created after all
 * property sources should be in place, and before the application's beans.
 */
final class SettingsWatch
    implements BeanPostProcessor,
        EnvironmentAware,
        SmartInitializingSingleton,
        SmartApplicationListener {

  private static final Logger log = LoggerFactory.getLogger(SettingsWatch.class);

  private static final String ADD_SOURCES_EARLIER =
      "Set it in application.yml or a variable, or load its source earlier: with spring.config.import, or for Apollo with apollo.bootstrap.enabled=true.";

  private final Map<String, String> decided;

  @SuppressWarnings("NullAway.Init") // Spring sets the environment first.
  private Environment environment;

  @SuppressWarnings("NullAway.Init")
  private EarlySettings settings;

  /** Values by a key that all spellings of a name share, and one spelling for each key. */
  private Map<String, String> inEffect = Map.of();

  private Map<String, String> lastSeen = Map.of();
  private final Map<String, String> spellings = new HashMap<>();
  private boolean bound;

  /** Takes the {@link EarlySettings#summary()} from which the beans were defined. */
  SettingsWatch(Map<String, String> decided) {
    this.decided = decided;
  }

  @Override
  public void setEnvironment(Environment environment) {
    this.environment = environment;
    settings = new EarlySettings(environment);
    requireSameBeans();
  }

  /** Takes the sources as Boot's binder saw them, which can be more than the environment has. */
  synchronized void bound(EarlySettings asBound) {
    settings = asBound;
    requireSameBeans();
    inEffect = read();
    bound = true;
  }

  @Override
  public synchronized void afterSingletonsInstantiated() {
    lastSeen = read();
    if (!bound) {
      requireSameBeans();
      inEffect = lastSeen;
    }
    List<String> late = changes(lastSeen);
    if (!late.isEmpty()) {
      throw new IdSetupException(
          "%s changed during the start, after idgen had read its settings."
              .formatted(String.join(", ", late)),
          ADD_SOURCES_EARLIER);
    }
  }

  @Override
  public boolean supportsEventType(Class<? extends ApplicationEvent> type) {
    return type.getName()
        .equals("org.springframework.cloud.context.environment.EnvironmentChangeEvent");
  }

  @Override
  public synchronized void onApplicationEvent(ApplicationEvent refresh) {
    Map<String, String> now = read();
    List<String> changed = changes(now);
    if (!changed.isEmpty() && !now.equals(lastSeen)) {
      log.warn(
          "A refresh changed {}, which needs a restart to take effect", String.join(", ", changed));
    }
    lastSeen = now;
  }

  private void requireSameBeans() {
    Map<String, String> now = settings.summary();
    Set<String> names = differing(decided, now);
    if (!names.isEmpty()) {
      // Switched on or off, the starter differs in everything else too.
      String differences =
          (names.contains("idgen.enabled") ? Stream.of("idgen.enabled") : names.stream())
              .map(name ->
                  "%s was %s and is now %s"
                      .formatted(
                          name,
                          decided.getOrDefault(name, "unset"),
                          now.getOrDefault(name, "unset")))
              .collect(Collectors.joining("; "));
      // Not through Spring's AotDetector, which Boot 2.7 lacks.
      throw SpringProperties.getFlag("spring.aot.enabled") || NativeDetector.inNativeImage()
          ? new IdSetupException(
              "AOT processing chose the beans when the application was built, but %s."
                  .formatted(differences),
              "Build with the value that it runs with. For idgen.opaque.keys, a placeholder such as ${ID_KEYS} will do.")
          : new IdSetupException(
              "A setting that decides which beans exist came too late: %s.".formatted(differences),
              ADD_SOURCES_EARLIER);
    }
  }

  private List<String> changes(Map<String, String> now) {
    return differing(inEffect, now).stream().map(spellings::get).toList();
  }

  /** An empty value means the same as none. */
  private static Set<String> differing(Map<String, String> before, Map<String, String> after) {
    Set<String> keys = new TreeSet<>(before.keySet());
    keys.addAll(after.keySet());
    keys.removeIf(key -> before.getOrDefault(key, "").equals(after.getOrDefault(key, "")));
    return keys;
  }

  private Map<String, String> read() {
    PlaceholdersResolver placeholders =
        new PropertySourcesPlaceholdersResolver(environment) {
          @Override
          protected @Nullable String resolvePlaceholder(String name) {
            return name.startsWith("random.") ? null : super.resolvePlaceholder(name);
          }
        };
    Map<String, String> values = new HashMap<>();
    for (ConfigurationProperty property : settings.properties(SettingsBindHandler.ROOT)) {
      String key = UnknownProperties.letters(property.getName());
      spellings.putIfAbsent(key, property.getName().toString());
      values.putIfAbsent(
          key, String.valueOf(placeholders.resolvePlaceholders(property.getValue())));
    }
    return values;
  }
}
