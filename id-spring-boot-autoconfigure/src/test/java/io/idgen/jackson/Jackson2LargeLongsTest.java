package io.idgen.jackson;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.idgen.testing.Apps;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.jackson.JacksonAutoConfiguration;
import org.springframework.boot.test.context.FilteredClassLoader;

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

  @Test
  void isOffByDefault() {
    Apps.inMemory()
        .withConfiguration(BOOT)
        .run(
            context ->
                assertThat(context.getBean(ObjectMapper.class).writeValueAsString(ID))
                    .isEqualTo("" + ID));
  }
}
