package io.idgen.autoconfigure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.aot.hint.predicate.RuntimeHintsPredicates.reflection;
import static org.springframework.aot.hint.predicate.RuntimeHintsPredicates.resource;

import io.idgen.testing.Apps;
import java.beans.PropertyDescriptor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.aot.generate.ClassNameGenerator;
import org.springframework.aot.generate.DefaultGenerationContext;
import org.springframework.aot.generate.InMemoryGeneratedFiles;
import org.springframework.aot.hint.RuntimeHints;
import org.springframework.beans.BeanUtils;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.data.redis.RedisAutoConfiguration;
import org.springframework.boot.context.annotation.Configurations;
import org.springframework.boot.test.util.TestPropertyValues;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.aot.ApplicationContextAotGenerator;
import org.springframework.javapoet.ClassName;

/**
 * Runs Spring's AOT processor over the starter with all of its integrations, and checks the hints
 * that result. No native compiler runs; the consumer named aot runs the generated code on a JVM.
 */
class AotTest {

  private static RuntimeHints hints;

  @BeforeAll
  static void process() {
    DefaultGenerationContext generation =
        new DefaultGenerationContext(
            new ClassNameGenerator(ClassName.get(AotTest.class)), new InMemoryGeneratedFiles());
    try (AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext()) {
      TestPropertyValues.of(
              "idgen.generators.a.type=serial", "idgen.json.large-longs-as-strings=true")
          .applyTo(context);
      context.register(
          Configurations.getClasses(
              Apps.starter(), AutoConfigurations.of(RedisAutoConfiguration.class)));
      new ApplicationContextAotGenerator().processAheadOfTime(context, generation);
    }
    hints = generation.getRuntimeHints();
  }

  @Test
  void everyScriptIsAResource() throws IOException {
    List<String> scripts = new ArrayList<>();
    for (String module : List.of("id-stores", "id-spring-boot-autoconfigure")) {
      Path root = Path.of("..", module, "src/main/resources");
      try (Stream<Path> files = Files.walk(root)) {
        files
            .filter(Files::isRegularFile)
            .map(file -> root.relativize(file).toString().replace('\\', '/'))
            .filter(file -> !file.startsWith("META-INF"))
            .forEach(scripts::add);
      }
    }

    assertThat(scripts).isNotEmpty().allMatch(script -> resource().forResource(script).test(hints));
  }

  @Test
  void everySettingCanBeBound() {
    assertThat(reflection().onConstructor(IdgenProperties.Jdbc.class.getConstructors()[0]).invoke())
        .accepts(hints);
    Arrays.stream(GeneratorType.values())
        .map(GeneratorType::settings)
        .flatMap(type -> Arrays.stream(BeanUtils.getPropertyDescriptors(type)))
        .map(PropertyDescriptor::getWriteMethod)
        .filter(Objects::nonNull)
        .forEach(
            setter ->
                assertThat(reflection().onMethod(setter).invoke()).as("%s", setter).accepts(hints));
  }
}
