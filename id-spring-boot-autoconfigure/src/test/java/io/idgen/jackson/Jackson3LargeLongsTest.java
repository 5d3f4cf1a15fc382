package io.idgen.jackson;

import org.junit.jupiter.api.BeforeAll;
import org.springframework.boot.test.context.FilteredClassLoader;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.json.JsonMapper;

class Jackson3LargeLongsTest extends LargeLongsContract {

  private static JsonMapper mapper;

  @BeforeAll
  static void addTheModuleBean() {
    ON.withClassLoader(new FilteredClassLoader("com.fasterxml.jackson.databind"))
        .run(
            context ->
                mapper =
                    JsonMapper.builder().addModule(context.getBean(JacksonModule.class)).build());
  }

  @Override
  String write(Object value) {
    return mapper.writeValueAsString(value);
  }

  @Override
  <T> T read(String json, Class<T> type) {
    return mapper.readValue(json, type);
  }
}
