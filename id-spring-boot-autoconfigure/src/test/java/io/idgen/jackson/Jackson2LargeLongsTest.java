package io.idgen.jackson;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectMapper.DefaultTyping;
import com.fasterxml.jackson.databind.jsontype.impl.LaissezFaireSubTypeValidator;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import io.idgen.testing.Apps;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.jackson.JacksonAutoConfiguration;
import org.springframework.boot.test.context.FilteredClassLoader;
import org.springframework.data.redis.serializer.Jackson2JsonRedisSerializer;
import org.springframework.data.redis.serializer.RedisSerializer;
import org.springframework.http.converter.json.MappingJackson2HttpMessageConverter;

class Jackson2LargeLongsTest extends LargeLongsContract {

  private static final AutoConfigurations BOOT =
      AutoConfigurations.of(JacksonAutoConfiguration.class);

  private static ObjectMapper mapper;

  @BeforeAll
  static void takeBootsMapper() {
    ON.withConfiguration(BOOT)
        .withClassLoader(new FilteredClassLoader("tools.jackson"))
        .run(context -> mapper = context.getBean(ObjectMapper.class));
  }

  @Override
  String write(Object value) throws Exception {
    return mapper.writeValueAsString(value);
  }

  @Override
  <T> T read(String json, Class<T> type) throws Exception {
    return mapper.readValue(json, type);
  }

  @Override
  Object throughTypedCopy(Object value) {
    ObjectMapper typed =
        mapper
            .copy()
            .activateDefaultTyping(LaissezFaireSubTypeValidator.instance, DefaultTyping.NON_FINAL);
    RedisSerializer<Object> cache = new Jackson2JsonRedisSerializer<>(typed, Object.class);
    return cache.deserialize(cache.serialize(value));
  }

  @Override
  String writeWithOwnSerializer(Object value) throws Exception {
    return new ObjectMapper()
        .registerModule(new SimpleModule().addSerializer(Long.class, ToStringSerializer.instance))
        .registerModule(Jackson2LargeLongs.module())
        .writeValueAsString(value);
  }

  @Test
  void reachesAMapperThatHasWrittenBefore() throws Exception {
    ObjectMapper own = new ObjectMapper() {};
    assertThat(own.writeValueAsString(ID)).isEqualTo("" + ID);

    WebMappers.addModuleTo(new MappingJackson2HttpMessageConverter(own));

    assertThat(own.writeValueAsString(ID)).isEqualTo("\"" + ID + "\"");
  }

  @Test
  void isOffByDefault() {
    Apps.inMemory()
        .withConfiguration(BOOT)
        .run(context ->
            assertThat(context.getBean(ObjectMapper.class).writeValueAsString(ID))
                .isEqualTo("" + ID));
  }
}
