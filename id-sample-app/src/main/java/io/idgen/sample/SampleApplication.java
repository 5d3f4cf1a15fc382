package io.idgen.sample;

import java.security.SecureRandom;
import java.util.HexFormat;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;

/** Saves users with leased IDs, on a Redis and a database of its own unless given others. */
@SpringBootApplication(proxyBeanMethods = false)
public final class SampleApplication {

  SampleApplication() {}

  public static void main(String[] args) {
    new SpringApplicationBuilder(SampleApplication.class)
        .initializers(new EmbeddedServers())
        .properties("idgen.opaque.keys=" + randomKey())
        .run(args);
  }

  /** Used unless a key is set. Opaque IDs made with it resolve only until this process ends. */
  private static String randomKey() {
    byte[] key = new byte[32];
    new SecureRandom().nextBytes(key);
    return HexFormat.of().formatHex(key);
  }
}
