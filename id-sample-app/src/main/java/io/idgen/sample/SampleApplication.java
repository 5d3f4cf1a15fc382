package io.idgen.sample;

import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;

/** Saves users with leased IDs, on a Redis and a database of its own unless given others. */
@SpringBootApplication(proxyBeanMethods = false)
public final class SampleApplication {

  SampleApplication() {}

  public static void main(String[] args) {
    new SpringApplicationBuilder(SampleApplication.class)
        .initializers(new EmbeddedServers())
        .run(args);
  }
}
