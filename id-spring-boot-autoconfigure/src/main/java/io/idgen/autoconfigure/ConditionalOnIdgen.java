package io.idgen.autoconfigure;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.core.type.AnnotatedTypeMetadata;

/** Matches unless {@code idgen.enabled} is false. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@Conditional(ConditionalOnIdgen.Enabled.class)
public @interface ConditionalOnIdgen {

  /**
   * Binds the value where Boot's own condition compares text. There, "true " or "yes" would switch
   * the starter off in silence and bring back the colliding default generator.
   */
  final class Enabled implements Condition {

    static boolean in(ConditionContext context) {
      return Binder.get(context.getEnvironment())
          .bind("idgen.enabled", Boolean.class)
          .orElseGet(() -> true);
    }

    @Override
    public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
      return in(context);
    }
  }
}
