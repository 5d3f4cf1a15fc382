package io.idgen.sample;

import io.idgen.IdSetupException;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.h2.tools.Server;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.env.MapPropertySource;
import redis.embedded.RedisServer;

/**
 * Starts Redis and H2 on loopback, each unless the settings name a server. They start before the
 * first bean and stop after the last. A port that is taken is an error, never a server to use.
 */
final class EmbeddedServers implements ApplicationContextInitializer<GenericApplicationContext> {

  private static final String LOOPBACK = "127.0.0.1";

  @Override
  public void initialize(GenericApplicationContext context) {
    Binder settings = Binder.get(context.getEnvironment());
    Map<String, Object> addresses = new HashMap<>();
    if (!namesRedis(settings)) {
      int port = start(context, "Redis", "sample.redis-port", EmbeddedServers::redis);
      addresses.put("spring.data.redis.host", LOOPBACK);
      addresses.put("spring.data.redis.port", port);
    }
    if (!settings.bind("spring.datasource.url", String.class).isBound()) {
      start(context, "H2", "sample.h2-port", EmbeddedServers::h2);
      addresses.put("spring.datasource.url", "${sample.h2-url}");
    }
    context
        .getEnvironment()
        .getPropertySources()
        .addLast(new MapPropertySource("embeddedServers", addresses));
  }

  private static boolean namesRedis(Binder settings) {
    return Stream.of("host", "port", "url", "sentinel.nodes", "cluster.nodes")
        .anyMatch(name ->
            settings.bind("spring.data.redis." + name, Bindable.listOf(String.class)).isBound());
  }

  private static int start(
      GenericApplicationContext context, String name, String portProperty, Launcher launcher) {
    int port = Binder.get(context.getEnvironment()).bind(portProperty, Integer.class).get();
    try {
      context.getDefaultListableBeanFactory().registerDisposableBean(name, launcher.launch(port));
      return port;
    } catch (IOException | SQLException e) {
      throw new IdSetupException(
          "The embedded %s did not start on port %s: %s"
              .formatted(name, port, e.getCause() == null ? e : e.getCause()),
          ("If the sample is already running, join it with --spring.profiles.active=join."
                  + " Otherwise set %s to a free port, or name a server of your own.")
              .formatted(portProperty),
          e);
    }
  }

  private static DisposableBean redis(int port) throws IOException {
    RedisServer redis =
        RedisServer.newRedisServer().bind(LOOPBACK).port(port).setting("save \"\"").build();
    redis.start();
    return redis::stop;
  }

  /** Served over TCP, because instances that share a Redis must share their counters' table too. */
  private static DisposableBean h2(int port) throws SQLException {
    System.setProperty("h2.bindAddress", LOOPBACK);
    // An H2 administrator can run code, so nobody learns this password and clients get a plain
    // user.
    Connection owner =
        DriverManager.getConnection("jdbc:h2:mem:sample", "owner", UUID.randomUUID().toString());
    try (Statement sql = owner.createStatement()) {
      sql.execute("CREATE USER sample PASSWORD ''; GRANT ALTER ANY SCHEMA TO sample");
    }
    Server server = Server.createTcpServer("-tcpPort", "" + port, "-tcpDaemon").start();
    return () -> {
      server.stop();
      owner.close();
    };
  }

  /** Starts a server and returns what stops it. */
  private interface Launcher {
    DisposableBean launch(int port) throws IOException, SQLException;
  }
}
