package io.idgen.mybatis;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.ibatis.mapping.SqlCommandType;
import org.apache.ibatis.session.Configuration;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;

/** Finds the entities among an insert's parameters, inside any collections, arrays and maps. */
final class Entities {

  private Entities() {}

  /** Returns the objects in a statement's parameter, in their order. */
  static List<Object> in(@Nullable Object parameter) {
    if (parameter != null && contentOf(parameter) == null) {
      return isJdkType(parameter.getClass()) ? List.of() : List.of(parameter);
    }
    List<Object> found = new ArrayList<>();
    collect(parameter, found, Collections.newSetFromMap(new IdentityHashMap<>(4)));
    return found;
  }

  /** Returns the classes that the insert methods of a configuration's mappers declare. */
  static Set<Class<?>> declaredIn(Configuration configuration) {
    Set<Class<?>> found = new LinkedHashSet<>();
    for (Class<?> mapper : configuration.getMapperRegistry().getMappers()) {
      for (Method method : mapper.getMethods()) {
        if (isInsert(configuration, mapper.getName() + "." + method.getName())) {
          for (int i = 0; i < method.getParameterCount(); i++) {
            collect(ResolvableType.forMethodParameter(method, i, mapper), found);
          }
        }
      }
    }
    return found;
  }

  /** MyBatis passes one object under several names, so each is visited only once. */
  private static void collect(@Nullable Object value, List<Object> found, Set<Object> seen) {
    if (value == null || !seen.add(value)) {
      return;
    }
    Collection<?> content = contentOf(value);
    if (content == null) {
      if (!isJdkType(value.getClass())) {
        found.add(value);
      }
    } else {
      content.forEach(element -> collect(element, found, seen));
    }
  }

  private static @Nullable Collection<?> contentOf(Object value) {
    if (value instanceof Map<?, ?> map) {
      return map.values();
    } else if (value instanceof Object[] array) {
      return Arrays.asList(array);
    }
    return value instanceof Collection<?> collection ? collection : null;
  }

  private static void collect(ResolvableType type, Set<Class<?>> found) {
    Class<?> raw = type.toClass();
    if (type.isArray()) {
      collect(type.getComponentType(), found);
    } else if (!isJdkType(raw)) {
      found.add(raw);
    } else if (Collection.class.isAssignableFrom(raw)) {
      collect(type.asCollection().getGeneric(0), found);
    } else if (Map.class.isAssignableFrom(raw)) {
      collect(type.asMap().getGeneric(1), found);
    }
  }

  private static boolean isInsert(Configuration configuration, String statement) {
    return configuration.hasStatement(statement, false)
        && configuration.getMappedStatement(statement, false).getSqlCommandType()
            == SqlCommandType.INSERT;
  }

  private static boolean isJdkType(Class<?> type) {
    return type.getClassLoader() == null;
  }
}
