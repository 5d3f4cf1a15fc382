package io.idgen.autoconfigure;

import io.idgen.autoconfigure.ConditionalOnStore.Use;
import java.util.ArrayList;
import java.util.List;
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
    ConditionOutcome outcome = ConditionOutcome.match("idgen.enabled is not false");
    MergedAnnotation<ConditionalOnSetting> feature =
        metadata.getAnnotations().get(ConditionalOnSetting.class);
    if (feature.isPresent()) {
      String name = feature.getString("value");
      boolean on = settings.isOn(name);
      outcome = new ConditionOutcome(on, name + (on ? " is on" : " is off"));
    }
    MergedAnnotation<ConditionalOnStore> store =
        metadata.getAnnotations().get(ConditionalOnStore.class);
    return store.isPresent() && outcome.isMatch() ? inUse(store, settings) : outcome;
  }

  private static ConditionOutcome inUse(
      MergedAnnotation<ConditionalOnStore> wanted, EarlySettings settings) {
    List<String> reasons = new ArrayList<>();
    for (Use use : wanted.getEnumArray("use", Use.class)) {
      StoreType store = use == Use.LEASES ? settings.leaseStore() : settings.counterStore();
      String reason =
          store == null
              ? "idgen.generators has no segment, sequence or serial"
              : (use == Use.LEASES ? "idgen.lease-store is " : "idgen.counter-store is ")
                  + EarlySettings.text(store);
      if (store == wanted.getEnum("value", StoreType.class)) {
        return ConditionOutcome.match(reason);
      }
      reasons.add(reason);
    }
    return ConditionOutcome.noMatch(String.join(", and ", reasons));
  }
}
