package io.idgen.autoconfigure;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.BeanUtils;
import org.springframework.boot.context.properties.bind.DataObjectPropertyName;

/** Keeps the manual in step with the code. */
class ManualTest {

  private static final Path ROOT = Path.of("..");

  private static String read(String file) throws IOException {
    return Files.readString(ROOT.resolve(file)).replace("\r\n", "\n");
  }

  private static List<String> find(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static Set<String> propertiesOf(Class<?> bean) {
    return Arrays.stream(BeanUtils.getPropertyDescriptors(bean))
        .filter(property -> property.getWriteMethod() != null)
        .map(property -> DataObjectPropertyName.toDashedForm(property.getName()))
        .collect(Collectors.toSet());
  }

  @Test
  void thePropertyTableIsTheMetadata() throws IOException {
    Path metadata = Path.of("target/classes/META-INF/spring-configuration-metadata.json");
    List<String> rows = new ArrayList<>();
    for (JsonNode property : new ObjectMapper().readTree(metadata.toFile()).get("properties")) {
      String fallback = property.path("defaultValue").asText();
      assertThat(property.path("description").asText()).as("%s", property).isNotBlank();
      rows.add(
          "| `%s` | %s | %s |"
              .formatted(
                  property.get("name").asText(),
                  fallback.isEmpty() ? "" : "`" + fallback + "`",
                  property.get("description").asText()));
    }

    assertThat(find("(?m)^(\\| `[a-z]+\\..*)$", read("docs/configuration.md")))
        .containsExactlyInAnyOrderElementsOf(rows);
  }

  @Test
  void theGeneratorTableListsEachPropertyWithItsTypes() throws IOException {
    String page = read("docs/configuration.md");
    Map<String, List<String>> typesByProperty = new TreeMap<>();
    for (GeneratorType type : GeneratorType.values()) {
      for (String property : propertiesOf(type.settings())) {
        typesByProperty
            .computeIfAbsent(property, key -> new ArrayList<>())
            .add(EarlySettings.text(type));
      }
    }
    typesByProperty.values().removeIf(List.of("snowflake")::equals);

    assertThat(typesByProperty)
        .allSatisfy((property, types) ->
            assertThat(page)
                .contains("| `%s` | %s |".formatted(property, String.join(", ", types))));
  }

  @Test
  void theReadmesExampleCompiles(@TempDir Path directory) throws IOException {
    String imports =
        """
        import com.baomidou.mybatisplus.annotation.*;
        import com.baomidou.mybatisplus.core.mapper.BaseMapper;
        import io.idgen.IdGenerator;
        import org.apache.ibatis.annotations.Mapper;
        import org.springframework.stereotype.Component;
        """;
    Path source = directory.resolve("Demo.java");
    Files.writeString(source, imports + find("(?s)```java\n(.*?)```", read("README.md")).get(0));
    ByteArrayOutputStream messages = new ByteArrayOutputStream();

    int exit =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, "-proc:none", source.toString());

    assertThat(exit).as("%s", messages).isZero();
  }

  @Test
  void theChineseReadmeHasTheSameCodeLinksAndFigures() throws IOException {
    for (String part :
        List.of(
            "(?s)```(?:java|xml|text)\n(.*?)```",
            "\\((docs/.*?)\\)",
            "(mvn[ -~]*?)(?:`| +#)",
            "(\\d[\\d.]*(?:×| M)|\\d\\.\\d)")) {
      assertThat(find(part, read("README.zh-CN.md")))
          .isNotEmpty()
          .isEqualTo(find(part, read("README.md")));
    }
  }

  @Test
  void everyLinkToAFileLeadsToOne() throws IOException {
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      for (Path page : Stream.concat(docs, Stream.of(ROOT.resolve("README.md"))).toList()) {
        assertThat(find("]\\((?!http|#)([^)#]+)", Files.readString(page)))
            .allSatisfy(link -> assertThat(page.resolveSibling(link)).exists());
      }
    }
  }
}
