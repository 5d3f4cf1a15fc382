package io.idgen.autoconfigure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.aot.hint.predicate.RuntimeHintsPredicates.proxies;
import static org.springframework.aot.hint.predicate.RuntimeHintsPredicates.reflection;
import static org.springframework.aot.hint.predicate.RuntimeHintsPredicates.resource;

import cn.hutool.core.lang.Singleton;
import io.idgen.testing.Apps;
import java.beans.PropertyDescriptor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.ibatis.executor.Executor;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.aot.generate.ClassNameGenerator;
import org.springframework.aot.generate.DefaultGenerationContext;
import org.springframework.aot.generate.InMemoryGeneratedFiles;
import org.springframework.aot.hint.RuntimeHints;
import org.springframework.aot.hint.TypeReference;
import org.springframework.beans.BeanUtils;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.data.redis.RedisAutoConfiguration;
import org.springframework.boot.context.annotation.Configurations;
import org.springframework.boot.test.util.TestPropertyValues;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.aot.ApplicationContextAotGenerator;
import org.springframework.javapoet.ClassName;
import org.springframework.util.ClassUtils;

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
    List<String> scripts =
        mainFiles("resources/io").stream()
            .map(file -> file.toString().replace('\\', '/').replaceFirst(".*/resources/", ""))
            .toList();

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
        .forEach(setter ->
            assertThat(reflection().onMethod(setter).invoke()).as("%s", setter).accepts(hints));
  }

  /** A predicate on a field or method throws if the library no longer has it. */
  @Test
  void otherLibrariesMembersAreReachable() throws Exception {
    String lettuce = "org.springframework.data.redis.connection.lettuce.";
    String toolkit = "com.baomidou.mybatisplus.core.toolkit.";

    assertThat(hints)
        .matches(reflection().onField(toolkit + "IdWorker", "IDENTIFIER_GENERATOR"))
        .matches(reflection().onField(toolkit + "GlobalConfigUtils", "GLOBAL_CONFIG"))
        .matches(reflection().onField(lettuce + "LettuceConnectionFactory", "configuration"))
        .matches(
            reflection()
                .onMethod("com.baomidou.dynamic.datasource.DynamicRoutingDataSource", "getPrimary")
                .invoke())
        .matches(
            reflection().onMethod(Singleton.class.getMethod("put", String.class, Object.class)))
        .matches(reflection().onMethod(lettuce + "LettuceClientConfiguration", "isUseSsl").invoke())
        .matches(proxies().forInterfaces(TypeReference.of(lettuce + "LettuceClientConfiguration")))
        .matches(proxies().forInterfaces(Executor.class));
  }

  /** Reads the sources, so that a new look-up by name cannot go without its hint. */
  @Test
  void everyClassThatIsNamedInTextIsReachable() throws IOException {
    Pattern lookUp =
        Pattern.compile("(?:isPresent\\(|forName\\()\\s*\"((?:[a-z0-9]+\\.){2,}[A-Z]\\w+)\"");
    List<String> names = new ArrayList<>();
    for (Path file : mainFiles("java")) {
      lookUp.matcher(Files.readString(file)).results().forEach(match -> names.add(match.group(1)));
    }
    for (Path file : mainFiles("resources/META-INF/services")) {
      names.addAll(Files.readAllLines(file));
    }

    assertThat(names)
        .filteredOn(name -> ClassUtils.isPresent(name, null))
        .contains("io.lettuce.core.RedisClient")
        .allMatch(name -> reflection().onType(TypeReference.of(name)).test(hints));
  }

  private static List<Path> mainFiles(String directory) throws IOException {
    List<Path> found = new ArrayList<>();
    for (String module : List.of("id-core", "id-stores", "id-spring-boot-autoconfigure")) {
      try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main"))) {
        files
            .filter(Files::isRegularFile)
            .filter(file -> file.startsWith(Path.of("..", module, "src/main", directory)))
            .forEach(found::add);
      }
    }
    return found;
  }
}
