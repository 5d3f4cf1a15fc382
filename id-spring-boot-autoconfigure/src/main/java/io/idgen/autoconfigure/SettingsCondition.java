package io.idgen.autoconfigure;

import org.springframework.boot.autoconfigure.condition.ConditionOutcome;
import org.springframework.boot.autoconfigure.condition.SpringBootCondition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.core.annotation.MergedAnnotation;
import org.springframework.core.type.AnnotatedTypeMetadata;

/** Decides all of idgen's conditions, and gives Boot's conditions report the reason. */
final class SettingsCondition extends SpringBootCondition {

  @Override
  public ConditionOutcome getMatchOutcome(
      ConditionContext context, AnnotatedTypeMetadata metadata) {
    EarlySettings settings = new EarlySettings(context.getEnvironment());
    if (!settings.enabled()) {
      return ConditionOutcome.noMatch("idgen.enabled is false");
    }
    MergedAnnotation<ConditionalOnSetting> feature =
        metadata.getAnnotations().get(ConditionalOnSetting.class);
    if (!feature.isPresent()) {
      return ConditionOutcome.match("idgen.enabled is not false");
    }
    String name = feature.getString("value");
    boolean on = settings.isOn(name);
    return new ConditionOutcome(on, name + (on ? " is on" : " is off"));
  }
}
