package io.idgen.autoconfigure;

import io.idgen.IdGenerators;
import io.idgen.IdSetupException;
import io.idgen.support.StoreKey;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;

/**
 * Binds and checks the properties once per context. That happens before any bean exists, because
 * they decide which beans there are.
 */
final class PropertiesLoader {

  private static final String BEAN_NAME = "idgenProperties";

  /** Narrow on purpose: a stray quote or another encoding would name a second, separate pool. */
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._:-]{0,63}");

  private PropertiesLoader() {}

  static IdgenProperties load(ConfigurableListableBeanFactory beans, Environment environment) {
    if (beans.getSingleton(BEAN_NAME) instanceof IdgenProperties loaded) {
      return loaded;
    }
    IdgenProperties properties = new IdgenProperties();
    BindingTrace trace = new BindingTrace();
    Binder.get(environment).bind("idgen", Bindable.ofInstance(properties), trace);
    UnknownProperties.reject(environment, trace.known());
    String namespace = requireName("idgen.namespace", properties.getNamespace().strip());
    properties.setNamespace(namespace.toLowerCase(Locale.ROOT));
    properties.setGenerators(oneEntryPerName(properties.getGenerators()));
    properties.getGenerators().forEach((name, generator) -> check(name, generator, trace));
    beans.registerSingleton(BEAN_NAME, properties);
    return properties;
  }

  /**
   * An environment variable that overrides {@code order-no} makes Spring bind a second, equal entry
   * {@code orderno}. The fuller spelling is kept.
   */
  private static Map<String, GeneratorProperties> oneEntryPerName(
      Map<String, GeneratorProperties> bound) {
    Map<String, String> spellings = new LinkedHashMap<>();
    for (String name : bound.keySet()) {
      spellings.merge(
          StoreKey.canonical(name),
          name,
          (earlier, later) -> earlier.equals(StoreKey.canonical(earlier)) ? later : earlier);
    }
    Map<String, GeneratorProperties> generators = new LinkedHashMap<>(bound);
    generators.keySet().retainAll(new TreeSet<>(spellings.values()));
    return generators;
  }

  private static void check(String name, GeneratorProperties generator, BindingTrace trace) {
    requireName("A name under idgen.generators", name);
    String prefix = "idgen.generators." + name;
    if (StoreKey.canonical(name).equals(IdGenerators.DEFAULT)) {
      throw new IdSetupException(
          prefix + " takes the name of the default generator.",
          "Choose another name, or configure the default generator under idgen.snowflake.");
    }
    GeneratorType type = generator.getType();
    if (type == null) {
      throw new IdSetupException(
          prefix + ".type is not set.",
          "Set it to one of "
              + Arrays.toString(GeneratorType.values()).toLowerCase(Locale.ROOT)
              + ".");
    }
    List<String> foreign =
        trace.setForGenerator(name).stream()
            .filter(property -> !property.equals("type") && !type.properties().contains(property))
            .toList();
    if (!foreign.isEmpty()) {
      String kind = type.name().toLowerCase(Locale.ROOT);
      throw new IdSetupException(
          "%s.%s is set, but means nothing to a %s.".formatted(prefix, foreign.get(0), kind),
          "Remove it or change the type. A %s takes %s."
              .formatted(kind, new TreeSet<>(type.properties())));
    }
  }

  private static String requireName(String what, String value) {
    if (!NAME.matcher(value).matches()) {
      throw new IdSetupException(
          "%s is '%s', which is not a valid name.".formatted(what, value),
          "Use 1 to 64 ASCII letters, digits and . _ : - without quotes or spaces, and begin with a"
              + " letter or digit.");
    }
    return value;
  }
}
