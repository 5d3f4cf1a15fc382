package io.idgen.hibernate;

import io.idgen.IdGenerators;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.hibernate.annotations.IdGeneratorType;

/**
 * Fills a JPA entity's {@code @Id}, in place of {@code @GeneratedValue}. A name that is not known,
 * or a key type that cannot hold the generator's IDs, stops the start.
 */
@Documented
@IdGeneratorType(HibernateKeyGenerator.class)
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface GeneratedId {

  /** Returns a name under {@code idgen.generators}, or {@code default}. */
  String value() default IdGenerators.DEFAULT;

  /** Returns the name of the field that holds a serial's key, for a count of its own for each. */
  String key() default "";
}
