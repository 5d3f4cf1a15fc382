package io.idgen.sample;

import io.idgen.snowflake.DecodedId;
import io.idgen.snowflake.SnowflakeGenerator;
import org.springframework.boot.CommandLineRunner;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Inserts a few users at start, and prints their IDs and where to go next. */
@Component
final class Welcome implements CommandLineRunner {

  private final UserMapper users;
  private final SnowflakeGenerator generator;
  private final Environment environment;

  Welcome(UserMapper users, SnowflakeGenerator generator, Environment environment) {
    this.users = users;
    this.generator = generator;
    this.environment = environment;
  }

  @Override
  public void run(String... args) {
    StringBuilder text = new StringBuilder("\n");
    for (int i = 1; i <= 3; i++) {
      User user = new User("user" + i, 20 + i, "user" + i + "@example.com");
      users.insert(user);
      DecodedId id = generator.layout().decode(user.id);
      text.append(
          "Inserted %s with ID %s (datacenter %s, worker %s)\n"
              .formatted(user.name, user.id, id.datacenterId(), id.workerId()));
    }
    text.append(
        environment.resolvePlaceholders(
            "\nOpen http://${server.address}:${local.server.port}/ (Ctrl-C stops the sample)"));
    System.out.println(text);
  }
}
