package io.idgen.autoconfigure;

import io.idgen.IdSetupException;
import io.idgen.support.StoreKey;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.BindContext;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.source.ConfigurationProperty;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName.Form;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;

/** Notes which names the binder looked for, and which it found for each named generator. */
final class BindingTrace implements BindHandler {

  private static final ConfigurationPropertyName GENERATORS =
      ConfigurationPropertyName.of("idgen.generators");

  private static final ConfigurationPropertyName OPAQUE =
      ConfigurationPropertyName.of("idgen.opaque");

  private final Set<ConfigurationPropertyName> known = new LinkedHashSet<>();
  private final Map<String, Set<String>> setByGenerator = new HashMap<>();

  Set<ConfigurationPropertyName> known() {
    return known;
  }

  Set<String> setForGenerator(String name) {
    return setByGenerator.getOrDefault(StoreKey.canonical(name), Set.of());
  }

  @Override
  public <T> Bindable<T> onStart(
      ConfigurationPropertyName name, Bindable<T> target, BindContext context) {
    known.add(name);
    return target;
  }

  @Override
  public Object onSuccess(
      ConfigurationPropertyName name, Bindable<?> target, BindContext context, Object result) {
    if (name.getNumberOfElements() == 4 && GENERATORS.isAncestorOf(name)) {
      setByGenerator
          .computeIfAbsent(
              StoreKey.canonical(name.getElement(2, Form.ORIGINAL)), key -> new TreeSet<>())
          .add(name.getLastElement(Form.DASHED));
    }
    return result;
  }

  /** A YAML heading with nothing under it arrives as an empty value, and means nothing. */
  @Override
  public @Nullable Object onFailure(
      ConfigurationPropertyName name, Bindable<?> target, BindContext context, Exception error)
      throws Exception {
    for (ConfigurationPropertySource source : context.getSources()) {
      ConfigurationProperty property = source.getConfigurationProperty(name);
      if (property != null) {
        if ("".equals(property.getValue()) && isAbout(name, error)) {
          return null;
        }
        break;
      }
    }
    if (OPAQUE.equals(name) || OPAQUE.isAncestorOf(name)) {
      // Without the cause, since Boot's failure analyzers would print the key.
      throw new IdSetupException(
          "idgen.opaque does not hold a list of keys.",
          "Write idgen.opaque.keys=first,second, or a YAML list under idgen.opaque.keys.");
    }
    throw error;
  }

  /** A failure further down passes through here too, already wrapped. */
  private static boolean isAbout(ConfigurationPropertyName name, Exception error) {
    return !(error instanceof BindException nested) || nested.getName().equals(name);
  }
}
