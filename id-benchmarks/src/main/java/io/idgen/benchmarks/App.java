package io.idgen.benchmarks;

import java.util.Arrays;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The Boot application under measurement. System properties tell it where the servers are. */
@EnableAutoConfiguration
@RestController
public class App {

  static final String REDIS_PORT = "bench.redis-port";
  static final String DISTANT_REDIS_PORT = "bench.distant-redis-port";
  static final String DATABASE_URL = "bench.database-url";

  /** Starts it with profiles of {@code application.yml} and further {@code name=value} settings. */
  public static ConfigurableApplicationContext start(String profiles, String... settings) {
    return new SpringApplicationBuilder(App.class)
        .profiles(profiles.split(",", -1))
        .run(Arrays.stream(settings).map(setting -> "--" + setting).toArray(String[]::new));
  }

  public static String databaseUrl() {
    return System.getProperty(DATABASE_URL);
  }

  /** What the web stack costs without an ID. */
  @GetMapping("/constant")
  public String constant() {
    return "1785223470585921538";
  }
}
