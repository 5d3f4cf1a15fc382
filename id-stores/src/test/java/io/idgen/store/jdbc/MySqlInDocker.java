package io.idgen.store.jdbc;

import io.idgen.testing.Containers;
import io.idgen.testing.TestDatabase;
import org.testcontainers.containers.GenericContainer;

class MySqlInDocker extends MySqlStoreContract {

  private final int port =
      Containers.start(
          new GenericContainer<>("mysql:8.4").withEnv("MYSQL_ALLOW_EMPTY_PASSWORD", "yes"),
          3306,
          "ready for connections.* port: 3306 ");

  @Override
  TestDatabase newDatabase() {
    return TestDatabase.on("jdbc:mysql://127.0.0.1:" + port + "/", "root");
  }
}
