package io.idgen.mybatisplus;

import io.idgen.IdGenerators;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Fills a field from a generator when MyBatis, MyBatis-Plus or MyBatis-Flex inserts the entity. A
 * value that is set is kept.
 *
 * <p>On a class it stands for the primary key, which may be inherited, and wins over the key's own
 * annotation. An unknown name, or a type that cannot hold the values, stops the start.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.TYPE})
public @interface IdFrom {

  /**
   * Returns a name under {@code idgen.generators}, or {@code default}, {@code uuid}, {@code uuid4}
   * or {@code uuid7}.
   */
  String value() default IdGenerators.DEFAULT;

  /** Returns the name of the field that holds a serial's key, if each key counts apart. */
  String key() default "";
}
