package io.idgen.autoconfigure;

import io.idgen.IdSetupException;
import io.idgen.autoconfigure.EarlySettings.Named;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.source.ConfigurationProperty;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName.Form;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.IterableConfigurationPropertySource;
import org.springframework.core.env.SystemEnvironmentPropertySource;

/**
 * Stops the start on a misspelt property. Boot's own check passes over environment variables, where
 * a misspelt datacenter would be just as harmful. Messages never show a value: it may be a key.
 */
final class UnknownProperties {

  private static final Pattern OUR_GROUPS = Pattern.compile("idgen\\.(snowflake|generators)\\..*");

  /** What Kubernetes puts into every pod for a Service whose name begins with "idgen". */
  private static final Pattern SERVICE_LINK =
      Pattern.compile(".*\\.(service\\.(host|port.*)|port([.\\[]\\d.*)?)");

  private static final int TYPO_DISTANCE = 2;

  private final Set<ConfigurationPropertyName> known;
  private final Collection<Named> generators;
  private final Map<String, ConfigurationPropertyName> byLetters = new HashMap<>();

  /** Takes the names that the binder looked for. */
  UnknownProperties(Set<ConfigurationPropertyName> known, Collection<Named> generators) {
    this.known = known;
    this.generators = generators;
    known.forEach(name -> byLetters.merge(letters(name), name, UnknownProperties::longer));
  }

  void reject(Iterable<ConfigurationPropertySource> sources) {
    for (ConfigurationPropertySource source : sources) {
      if (source instanceof IterableConfigurationPropertySource names) {
        for (ConfigurationPropertyName name : names) {
          if (SettingsBindHandler.ROOT.isAncestorOf(name) && !known.contains(withoutIndex(name))) {
            rejectUnlessHarmless(source, name);
          }
        }
      }
    }
  }

  private void rejectUnlessHarmless(
      ConfigurationPropertySource source, ConfigurationPropertyName name) {
    boolean variable = source.getUnderlyingSource() instanceof SystemEnvironmentPropertySource;
    String typed = letters(withoutIndex(name));
    ConfigurationPropertyName same = byLetters.get(typed);
    // In a variable, an underscore may stand for a dash.
    if (variable
        && (SERVICE_LINK.matcher(name.toString()).matches()
            || (same != null && isRead(source, same, name)))) {
      return;
    }
    Map.Entry<String, ConfigurationPropertyName> nearest =
        byLetters.entrySet().stream()
            .min(Comparator.comparingInt(entry -> distance(typed, entry.getKey())))
            .orElseThrow();
    int distance = distance(typed, nearest.getKey());
    // A deployment may have IDGEN_ variables of its own, such as IDGEN_VERSION.
    if (variable && distance > TYPO_DISTANCE && !OUR_GROUPS.matcher(name.toString()).matches()) {
      return;
    }
    ConfigurationProperty property = source.getConfigurationProperty(name);
    String from = " (from %s).".formatted(property == null ? source : property.getOrigin());
    boolean inGenerator = EarlySettings.GENERATORS.isAncestorOf(name);
    if (inGenerator
        && property != null
        && "".equals(property.getValue())
        && name.getNumberOfElements() == 3) {
      return;
    } else if (inGenerator && distance > 0) {
      rejectInGenerator(name, from, distance <= TYPO_DISTANCE ? nearest.getValue() : null);
    }
    throw new IdSetupException(
        name + " is not a property of idgen" + from,
        distance <= 2 * TYPO_DISTANCE
            ? "Did you mean %s? Correct the name, or remove it.".formatted(nearest.getValue())
            : "Correct its name or its indentation, or remove it.");
  }

  private void rejectInGenerator(
      ConfigurationPropertyName name, String from, @Nullable ConfigurationPropertyName similar) {
    ConfigurationPropertyName prefix = name.chop(3);
    Named generator =
        generators.stream().filter(named -> named.prefix().equals(prefix)).findAny().orElse(null);
    if (generator == null) {
      throw new IdSetupException(
          "%s.type is not set, so there is no generator for %s%s".formatted(prefix, name, from),
          "Set it to one of %s, or correct the name."
              .formatted(Arrays.toString(GeneratorType.values()).toLowerCase(Locale.ROOT)));
    } else if (name.chop(4).equals(prefix.append("prefix"))) {
      throw new IdSetupException(
          "YAML has read the braces in %s.prefix as a map%s".formatted(prefix, from),
          "Put the value in quotes, as in prefix: '{key}'.");
    } else if (similar == null) {
      String type = EarlySettings.text(generator.type());
      throw new IdSetupException(
          "%s is set, but means nothing to a %s%s".formatted(name, type, from),
          "Remove it or change the type. A %s takes %s."
              .formatted(
                  type,
                  known.stream()
                      .filter(prefix::isParentOf)
                      .map(one -> one.getLastElement(Form.DASHED))
                      .sorted()
                      .toList()));
    }
  }

  private static boolean isRead(
      ConfigurationPropertySource source,
      ConfigurationPropertyName known,
      ConfigurationPropertyName typed) {
    return source.getConfigurationProperty(
            typed.isLastElementIndexed() ? known.append("[0]") : known)
        != null;
  }

  private static ConfigurationPropertyName longer(
      ConfigurationPropertyName one, ConfigurationPropertyName other) {
    return one.toString().length() >= other.toString().length() ? one : other;
  }

  private static ConfigurationPropertyName withoutIndex(ConfigurationPropertyName name) {
    int last = name.getNumberOfElements() - 1;
    return name.isNumericIndex(last) ? name.chop(last) : name;
  }

  static String letters(ConfigurationPropertyName name) {
    StringBuilder letters = new StringBuilder();
    for (int i = 0; i < name.getNumberOfElements(); i++) {
      letters.append(name.getElement(i, Form.UNIFORM));
    }
    return letters.toString();
  }

  /** Levenshtein's distance. */
  private static int distance(String a, String b) {
    int[] row = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 0; i < a.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < b.length(); j++) {
        int replaced = diagonal + (a.charAt(i) == b.charAt(j) ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(replaced, Math.min(row[j], diagonal) + 1);
      }
    }
    return row[b.length()];
  }
}
