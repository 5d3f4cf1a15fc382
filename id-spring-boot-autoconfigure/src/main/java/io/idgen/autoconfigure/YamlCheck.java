package io.idgen.autoconfigure;

import io.idgen.IdSetupException;
import java.io.IOException;
import java.io.Reader;
import java.util.Date;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.PropertySourcesPlaceholdersResolver;
import org.springframework.boot.context.properties.source.ConfigurationProperty;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.origin.Origin;
import org.springframework.boot.origin.OriginLookup;
import org.springframework.boot.origin.OriginProvider;
import org.springframework.boot.origin.TextResourceOrigin;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.PropertySource;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.reader.UnicodeReader;

/**
 * Refuses a value that YAML changed before Spring saw it: unquoted, {@code NO} is false, {@code
 * 001} is 1 and {@code 010} is 8. Using the typed text instead would be no safer, since instances
 * that are already running use the changed value.
 */
final class YamlCheck {

  private YamlCheck() {}

  /** Checks the value of a setting of this type, and those that its placeholders refer to. */
  static void check(
      ConfigurationProperty setting, Class<?> type, ConfigurableEnvironment environment) {
    Object value = setting.getValue();
    if (!compare(setting.getName(), type, value, setting.getOrigin())
        && needsQuotes(setting, type)) {
      throw unquoted(setting.getName(), setting.getOrigin());
    }
    new PropertySourcesPlaceholdersResolver(environment) {
      @Override
      protected @Nullable String resolvePlaceholder(String name) {
        for (PropertySource<?> source : environment.getPropertySources()) {
          Object found = source.getProperty(name);
          if (found != null) {
            compare(setting.getName(), type, found, OriginLookup.getOrigin(source, name));
            return found.toString();
          }
        }
        return null;
      }
    }.resolvePlaceholders(value);
  }

  /** Returns false if there is no typed text to compare the value with. */
  private static boolean compare(
      ConfigurationPropertyName setting, Class<?> type, Object value, @Nullable Origin origin) {
    String typed = typedText(value, origin);
    if (typed == null || meansTheSame(typed, value, type)) {
      return typed != null;
    } else if (IdgenProperties.namesSecret(setting.toString())) {
      throw unquoted(setting, origin);
    }
    throw new IdSetupException(
        "%s is written as %s, which YAML reads as '%s' (from %s)."
            .formatted(setting, typed, value, origin),
        "Write '%s', in quotes, if you mean that. Instances that already ran with it used '%s': write that to go on as they did."
            .formatted(typed, value));
  }

  /** Harmless changes are those such as {@code yes} for a switch, or {@code 1_000} for a number. */
  private static boolean meansTheSame(String typed, Object value, Class<?> type) {
    String read = value.toString();
    if (type == String.class) {
      return typed.equals(read);
    }
    return !(value instanceof Number)
        || typed.replace("_", "").replaceFirst("^\\+?0*(?=\\d)", "").equals(read);
  }

  /**
   * A configuration centre keeps no typed text. There, text must arrive as text, except in the two
   * settings whose text stands for numbers.
   */
  private static boolean needsQuotes(ConfigurationProperty setting, Class<?> type) {
    Object value = setting.getValue();
    return type == String.class
        && (value instanceof Number || value instanceof Boolean || value instanceof Date)
        && !setting.getName().toString().matches(".*\\.(epoch|excluded-slots(\\[\\d+])?)");
  }

  private static IdSetupException unquoted(
      ConfigurationPropertyName setting, @Nullable Origin origin) {
    return new IdSetupException(
        "%s is text without quotes, which YAML can change: it reads NO as false and 001 as 1 (from %s)."
            .formatted(setting, origin),
        "Put the value in quotes. If instances already ran with it, quote what they read.");
  }

  private static @Nullable String typedText(Object value, @Nullable Origin origin) {
    if (origin instanceof OriginProvider wrapper) {
      return typedText(value, wrapper.getOrigin());
    }
    if (!(origin instanceof TextResourceOrigin place) || place.getResource() == null) {
      return null;
    }
    // YAML changes no value that it leaves as text, but Boot turns YAML's null into empty text.
    boolean maybeNull =
        "".equals(value) && String.valueOf(place.getResource().getFilename()).matches(".*\\.ya?ml");
    return value instanceof CharSequence && !maybeNull ? null : Document.scalarAt(place);
  }

  /** A class of its own, so that an application without YAML needs no SnakeYAML. */
  private static final class Document {

    static @Nullable String scalarAt(TextResourceOrigin place) {
      try (Reader reader = new UnicodeReader(place.getResource().getInputStream())) {
        for (Event event : new Yaml().parse(reader)) {
          if (event instanceof ScalarEvent scalar
              && scalar.getStartMark().getLine() == place.getLocation().getLine()
              && scalar.getStartMark().getColumn() == place.getLocation().getColumn()) {
            return scalar.getValue();
          }
        }
        return null;
      } catch (IOException unreadableTwice) {
        return null;
      }
    }
  }
}
