package io.idgen.autoconfigure;

import java.util.List;
import org.springframework.boot.actuate.endpoint.SanitizableData;
import org.springframework.boot.actuate.endpoint.SanitizingFunction;

/**
 * Keeps secrets out of Actuator's replies. It hides them by name, which covers overridden ones. It
 * also hides the opaque IDs' keys by value, which covers a variable behind a placeholder, the
 * command line and {@code SPRING_APPLICATION_JSON}.
 */
final class SecretMask implements SanitizingFunction {

  private final List<String> keys;

  SecretMask(List<String> keys) {
    this.keys = keys.stream().map(String::strip).filter(key -> !key.isEmpty()).toList();
  }

  @Override
  public SanitizableData apply(SanitizableData data) {
    String entry = data.getKey() + "=" + data.getValue();
    return IdgenProperties.namesSecret(entry) || keys.stream().anyMatch(entry::contains)
        ? data.withValue(SanitizableData.SANITIZED_VALUE)
        : data;
  }
}
