package io.idgen.autoconfigure;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.springframework.context.annotation.Conditional;

/** Matches when a store is in use for one of the given purposes. */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@Conditional(SettingsCondition.class)
public @interface ConditionalOnStore {

  /** The store. */
  StoreType value();

  /** The purposes, of which one is enough. */
  Use[] use() default {Use.LEASES, Use.COUNTERS};

  /** What a store can be used for. */
  enum Use {
    /** It is the {@code lease-store}. */
    LEASES,
    /** It is the {@code counter-store}, and a counter is configured. */
    COUNTERS
  }
}
