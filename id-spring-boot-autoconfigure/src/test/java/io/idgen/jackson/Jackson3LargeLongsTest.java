package io.idgen.jackson;

import org.junit.jupiter.api.BeforeAll;
import org.springframework.boot.test.context.FilteredClassLoader;
import tools.jackson.databind.DefaultTyping;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.jsontype.BasicPolymorphicTypeValidator;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.std.ToStringSerializer;

class Jackson3LargeLongsTest extends LargeLongsContract {

  private static JsonMapper mapper;

  @BeforeAll
  static void addTheModuleBean() {
    ON.withClassLoader(new FilteredClassLoader("com.fasterxml.jackson.databind"))
        .run(context ->
            mapper = JsonMapper.builder().addModule(context.getBean(JacksonModule.class)).build());
  }

  @Override
  String write(Object value) {
    return mapper.writeValueAsString(value);
  }

  @Override
  <T> T read(String json, Class<T> type) {
    return mapper.readValue(json, type);
  }

  @Override
  Object throughTypedCopy(Object value) {
    JsonMapper typed =
        mapper
            .rebuild()
            .activateDefaultTyping(
                BasicPolymorphicTypeValidator.builder().allowIfSubType("java.").build(),
                DefaultTyping.NON_FINAL)
            .build();
    return typed.readValue(typed.writeValueAsString(value), Object.class);
  }

  @Override
  String writeWithOwnSerializer(Object value) {
    return JsonMapper.builder()
        .addModule(new SimpleModule().addSerializer(Long.class, ToStringSerializer.instance))
        .addModule(Jackson3LargeLongs.module())
        .build()
        .writeValueAsString(value);
  }
}
