package io.idgen.autoconfigure;

import io.idgen.IdGenerator;
import io.idgen.IdSetupException;
import io.idgen.SerialGenerator;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.BeanFactoryAnnotationUtils;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.core.ResolvableType;
import org.springframework.core.annotation.MergedAnnotations;
import org.springframework.util.ReflectionUtils;

/**
 * Stops the start when a field's qualifier names one generator and the field holds another.
 * Lombok's constructors drop a field's qualifier, and Spring then injects the primary generator in
 * silence.
 */
final class QualifierCheck implements BeanPostProcessor {

  private static final List<String> QUALIFIERS =
      List.of(Qualifier.class.getName(), "jakarta.inject.Named", "javax.inject.Named");

  private final ConfigurableListableBeanFactory beans;

  QualifierCheck(ConfigurableListableBeanFactory beans) {
    this.beans = beans;
  }

  @Override
  public Object postProcessBeforeInitialization(Object bean, String beanName) {
    ReflectionUtils.doWithFields(
        bean.getClass(), field -> check(bean, field), QualifierCheck::holdsGenerator);
    return bean;
  }

  private static boolean holdsGenerator(Field field) {
    Class<?> type = field.getType();
    if (type == Optional.class || type == ObjectProvider.class) {
      type = ResolvableType.forField(field).getGeneric().toClass();
    }
    return IdGenerator.class.isAssignableFrom(type) || SerialGenerator.class.isAssignableFrom(type);
  }

  private void check(Object bean, Field field) {
    for (String annotation : QUALIFIERS) {
      String wanted =
          MergedAnnotations.from(field).get(annotation).getValue("value", String.class).orElse("");
      List<String> held = wanted.isEmpty() ? List.of() : beanNames(generatorIn(bean, field));
      if (!held.isEmpty()
          && held.stream()
              .noneMatch(name ->
                  BeanFactoryAnnotationUtils.isQualifierMatch(wanted::equals, name, beans))) {
        throw new IdSetupException(
            "The field %s.%s asks for the generator '%s', but was given '%s'. Spring ignores a field's qualifier when a constructor or setter fills the field, as Lombok's do."
                .formatted(
                    field.getDeclaringClass().getName(), field.getName(), wanted, held.get(0)),
            "Add the line 'lombok.copyableAnnotations += %s' to lombok.config and rebuild, or put the qualifier on the parameter."
                .formatted(annotation));
      }
    }
  }

  private static @Nullable Object generatorIn(Object bean, Field field) {
    ReflectionUtils.makeAccessible(field);
    Object value = ReflectionUtils.getField(field, bean);
    if (value instanceof ObjectProvider<?> provider) {
      return provider.getIfUnique();
    }
    return value instanceof Optional<?> optional ? optional.orElse(null) : value;
  }

  /** Returns no name for what is not a bean, such as the proxy behind a {@code @Lazy} parameter. */
  @SuppressWarnings("ReferenceEquality") // The question is which bean this very object is.
  private List<String> beanNames(@Nullable Object generator) {
    return Stream.of(IdGenerator.class, SerialGenerator.class)
        .flatMap(type -> Arrays.stream(beans.getBeanNamesForType(type, false, false)))
        .filter(name -> generator != null && beans.getSingleton(name) == generator)
        .toList();
  }
}
