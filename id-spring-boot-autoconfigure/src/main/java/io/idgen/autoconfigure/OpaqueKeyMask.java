package io.idgen.autoconfigure;

import java.util.List;
import java.util.regex.Pattern;
import org.springframework.boot.actuate.endpoint.SanitizableData;
import org.springframework.boot.actuate.endpoint.SanitizingFunction;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;

/**
 * Hides the opaque IDs' keys by name, which covers overridden ones, and by value, which covers a
 * variable behind a placeholder, the command line and {@code SPRING_APPLICATION_JSON}.
 */
final class OpaqueKeyMask implements SanitizingFunction {

  private static final Pattern NAME = Pattern.compile("(?i)idgen[._]opaque[._]keys");

  private final List<String> keys;

  OpaqueKeyMask(Environment environment) {
    keys =
        Binder.get(environment)
            .bind("idgen.opaque.keys", Bindable.listOf(String.class))
            .orElse(List.of())
            .stream()
            .map(String::strip)
            .filter(key -> !key.isEmpty())
            .toList();
  }

  @Override
  public SanitizableData apply(SanitizableData data) {
    String entry = data.getKey() + "=" + data.getValue();
    return NAME.matcher(entry).find() || keys.stream().anyMatch(entry::contains)
        ? data.withValue(SanitizableData.SANITIZED_VALUE)
        : data;
  }
}
