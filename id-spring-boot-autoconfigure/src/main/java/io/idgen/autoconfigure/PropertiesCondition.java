package io.idgen.autoconfigure;

import java.util.Objects;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.core.type.AnnotatedTypeMetadata;

/**
 * A condition on the bound properties, which never matches when the starter is off. It reads a
 * value as the rest of the starter does, however it was typed.
 */
public abstract class PropertiesCondition implements Condition {

  protected PropertiesCondition() {}

  /** Returns whether the annotated configuration applies under these properties. */
  protected abstract boolean matches(IdgenProperties properties, AnnotatedTypeMetadata metadata);

  @Override
  public final boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
    return ConditionalOnIdgen.Enabled.in(context)
        && matches(
            PropertiesLoader.load(
                Objects.requireNonNull(context.getBeanFactory()), context.getEnvironment()),
            metadata);
  }
}
