package com.example.batch;

import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.example.support.Redis;
import io.idgen.IdGenerator;
import io.idgen.snowflake.SnowflakeLayout;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;

class JobTest {

  @SpringBootApplication(proxyBeanMethods = false)
  static class Service {}

  /**
   * The job has no setting: only from the pool can it learn that the service leaves it two slots.
   */
  @Test
  void joinsThePoolOfABootApplication(@TempDir Path directory) throws Exception {
    try (Redis redis = new Redis();
        ConfigurableApplicationContext service =
            new SpringApplicationBuilder(Service.class)
                .properties(redis.properties())
                .properties("idgen.snowflake.excluded-slots=2-1023")
                .run()) {
      List<Long> ofJob = runJob(redis, directory.resolve("output"));
      int servicesSlot = slot(service.getBean(IdGenerator.class).nextId());

      assertThat(ofJob).hasSize(10_000).isSorted().doesNotHaveDuplicates();
      assertThat(ofJob.stream().map(JobTest::slot).distinct()).containsExactly(1 - servicesSlot);
    }
  }

  private static int slot(long id) {
    return SnowflakeLayout.CLASSIC.slotOf(id);
  }

  /** Runs it in a JVM of its own, with no jar of Spring Boot or of the starter. */
  private static List<Long> runJob(Redis redis, Path output) throws Exception {
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> !new File(entry).getName().contains("spring-boot"))
            .collect(joining(File.pathSeparator));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process job =
        new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classPath,
                Job.class.getName(),
                Redis.HOST,
                "" + redis.port())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertThat(job.waitFor(2, MINUTES)).as("the job ended by itself").isTrue();
    } finally {
      job.destroyForcibly();
    }
    assertThat(job.exitValue()).as(Files.readString(output)).isZero();
    return Files.readAllLines(output).stream()
        .filter(line -> line.startsWith("ID "))
        .map(line -> Long.valueOf(line.substring("ID ".length())))
        .toList();
  }
}
