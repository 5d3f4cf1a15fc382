package io.idgen.mybatisplus;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Picks the generator for an entity's {@code ASSIGN_ID} key. Put it on the key, or on the class if
 * the key is inherited. The class's annotation wins. A name that is not known stops the start.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.TYPE})
public @interface IdFrom {

  /** Returns a name under {@code idgen.generators}, or {@code default}. */
  String value();
}
