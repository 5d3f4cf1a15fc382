package io.idgen.hibernate;

import io.idgen.IdGenerators;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.hibernate.annotations.IdGeneratorType;

/**
 * Fills a field of a JPA entity when the entity is persisted: its {@code @Id}, in place of
 * {@code @GeneratedValue}, a part of its {@code @IdClass}, or any other field. A value that is set
 * is kept. A name that is not known, a type that cannot hold the generator's values, and a
 * Hibernate older than 6.2 each stop the start.
 */
@Documented
@IdGeneratorType(HibernateKeyGenerator.class)
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface GeneratedId {

  /**
   * Returns a name under {@code idgen.generators}, {@code default}, {@code uuid}, {@code uuid4} or
   * {@code uuid7}.
   */
  String value() default IdGenerators.DEFAULT;

  /** Returns the name of the field that holds a serial's key, for a count of its own for each. */
  String key() default "";
}
