package io.idgen.springdata;

import io.idgen.IdGenerators;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Fills the {@code @Id} or any other field of an aggregate root when Spring Data JDBC, R2DBC or
 * MongoDB saves it. A value that is set is kept. A record or a Kotlin data class is copied, so use
 * the object that {@code save} returns. A name that is not known, or a type that cannot hold the
 * generator's values, stops the start.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface GeneratedId {

  /**
   * Returns a name under {@code idgen.generators}, {@code default}, {@code uuid}, {@code uuid4} or
   * {@code uuid7}.
   */
  String value() default IdGenerators.DEFAULT;

  /** Returns the name of the field that holds a serial's key, for a count of its own for each. */
  String key() default "";
}
