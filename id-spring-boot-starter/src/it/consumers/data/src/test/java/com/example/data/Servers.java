package com.example.data;

import io.idgen.testing.Ports;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.test.context.DynamicPropertyRegistry;

/** A real PostgreSQL and a real MongoDB on loopback. They end with the JVM. */
final class Servers {

  private static final int POSTGRES;
  private static final int MONGO;

  static {
    try {
      MONGO = startMongo();
      EmbeddedPostgres postgres =
          EmbeddedPostgres.builder().setServerConfig("listen_addresses", "127.0.0.1").start();
      POSTGRES = postgres.getPort();
      new JdbcTemplate(postgres.getPostgresDatabase())
          .execute(
              """
              create table sale (id bigint primary key, number text, token uuid, shop text);
              create table ticket (id bigint primary key, number text, seat text);
              create table note (id text primary key, created timestamp);
              """);
    } catch (IOException e) {
      throw new IllegalStateException("A server did not start. Is mongod on the PATH?", e);
    }
  }

  private Servers() {}

  /** Does not wait for it: the driver does, and fails the test if it never answers. */
  private static int startMongo() throws IOException {
    int port = Ports.free();
    Path data = Files.createTempDirectory(Path.of("target"), "mongo");
    Process mongod =
        new ProcessBuilder(
                "mongod",
                "--bind_ip=127.0.0.1",
                "--nounixsocket",
                "--port=" + port,
                "--dbpath=" + data)
            .redirectErrorStream(true)
            .redirectOutput(data.resolve("log").toFile())
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(mongod::destroyForcibly));
    return port;
  }

  static void register(DynamicPropertyRegistry properties) {
    String postgres = "postgresql://127.0.0.1:" + POSTGRES + "/postgres?user=postgres";
    properties.add("spring.datasource.url", () -> "jdbc:" + postgres);
    properties.add("spring.r2dbc.url", () -> "r2dbc:" + postgres.replace("?user=postgres", ""));
    properties.add("spring.r2dbc.username", () -> "postgres");
    for (String name : List.of("spring.data.mongodb.uri", "spring.mongodb.uri")) {
      properties.add(name, () -> "mongodb://127.0.0.1:" + MONGO + "/test");
    }
  }
}
