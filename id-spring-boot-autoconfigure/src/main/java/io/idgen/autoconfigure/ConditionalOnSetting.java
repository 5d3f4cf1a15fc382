package io.idgen.autoconfigure;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.springframework.context.annotation.Conditional;

/** Matches when idgen is enabled and a setting switches an optional feature on. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@Conditional(SettingsCondition.class)
public @interface ConditionalOnSetting {

  /**
   * The name of the setting. {@link EarlySettings} must list it, so that a late value is noticed.
   */
  String value();
}
