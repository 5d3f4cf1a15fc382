package io.idgen.jackson;

import io.idgen.IdSetupException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import org.springframework.http.codec.EncoderHttpMessageWriter;
import org.springframework.http.codec.json.Jackson2CodecSupport;
import org.springframework.http.converter.json.AbstractJackson2HttpMessageConverter;
import org.springframework.util.ReflectionUtils;

/**
 * Adds the module to the mappers that write responses. An application that configures Spring MVC or
 * WebFlux itself, as with {@code @EnableWebMvc}, has mappers there that Boot did not build.
 */
final class WebMappers {

  private WebMappers() {}

  /** Takes a message converter, a message writer or an encoder, and skips those without Jackson. */
  static void addModuleTo(Object writer) {
    if (writer instanceof EncoderHttpMessageWriter<?> encoding) {
      addModuleTo(encoding.getEncoder());
    } else if (writer instanceof AbstractJackson2HttpMessageConverter converter) {
      Jackson2LargeLongs.addTo(converter.getObjectMapper());
    } else if (writer instanceof Jackson2CodecSupport encoder) {
      Jackson2LargeLongs.addTo(encoder.getObjectMapper());
    } else {
      // These are the writers of Spring 7, which this jar is not compiled against.
      Method getMapper = ReflectionUtils.findMethod(writer.getClass(), "getMapper");
      if (getMapper != null && getMapper.getReturnType().getName().startsWith("tools.jackson.")) {
        replaceJackson3Mapper(writer, getMapper);
      }
    }
  }

  /**
   * A mapper of Jackson 3 cannot change, and the writer has no setter. Registering a second mapper
   * with it would break the media types that the registration omits, such as server-sent events.
   */
  private static void replaceJackson3Mapper(Object writer, Method getMapper) {
    Object copy =
        Jackson3LargeLongs.copyWithModule(ReflectionUtils.invokeMethod(getMapper, writer));
    if (copy == null) {
      return;
    }
    Field field = ReflectionUtils.findField(writer.getClass(), "defaultMapper");
    if (field != null) {
      ReflectionUtils.makeAccessible(field);
      ReflectionUtils.setField(field, writer, copy);
    }
    if (!copy.equals(ReflectionUtils.invokeMethod(getMapper, writer))) {
      throw new IdSetupException(
          "idgen.json.large-longs-as-strings is on, but it cannot reach the mapper of %s."
              .formatted(writer.getClass().getName()),
          "Construct it with Boot's JsonMapper bean.");
    }
  }
}
