package io.idgen.autoconfigure;

import io.idgen.IdSetupException;
import java.util.regex.Pattern;
import org.springframework.boot.context.properties.source.ConfigurationProperty;

/** Refuses text that Boot's binder passes on although it cannot be what was meant. */
final class TextCheck {

  /** A character's first two bytes in UTF-8, each read as a character of ISO 8859-1. */
  private static final Pattern MISREAD_UTF_8 = Pattern.compile("[\\xC2-\\xF4][\\x80-\\xBF]");

  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{.+}");

  private TextCheck() {}

  /** Checks a setting's bound text. A password can be any text, and a wrong one fails by itself. */
  static void check(ConfigurationProperty setting, String text) {
    String name = setting.getName().toString();
    if (name.endsWith(".password")) {
      return;
    }
    if (PLACEHOLDER.matcher(text).find()) {
      throw new IdSetupException(
          describe(setting, text) + " with a placeholder that nothing fills.",
          "Set the variable or property that the placeholder names.");
    } else if (MISREAD_UTF_8.matcher(text).find() && !IdgenProperties.namesSecret(name)) {
      throw new IdSetupException(
          describe(setting, text)
              + ": Boot reads a .properties file as ISO 8859-1, and this one is in UTF-8.",
          "Move the setting to application.yml, or write its characters as Unicode escapes.");
    }
  }

  private static String describe(ConfigurationProperty setting, String text) {
    String name = setting.getName().toString();
    String shown = IdgenProperties.namesSecret(name) ? "a secret" : "'" + text + "'";
    return "%s (from %s) is %s".formatted(name, setting.getOrigin(), shown);
  }
}
