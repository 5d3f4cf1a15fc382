package com.example.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.idgen.testing.Ports;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import redis.embedded.RedisServer;
import redis.embedded.core.RedisServerBuilder;

/** A real Redis on loopback. It needs no client library, so each application has only its own. */
public final class Redis implements AutoCloseable {

  public static final String HOST = "127.0.0.1";

  private final int port = Ports.free();
  private final RedisServer server;

  /**
   * Starts a server with these further lines of configuration. It ends with the JVM at the latest.
   */
  public Redis(String... settings) {
    try {
      RedisServerBuilder builder =
          RedisServer.newRedisServer().bind(HOST).port(port).onShutdownForceStop(true);
      builder.setting(
          "dir \""
              + Files.createTempDirectory(Path.of("target"), "redis")
                  .toAbsolutePath()
                  .toString()
                  .replace('\\', '/')
              + "\"");
      for (String setting : settings) {
        builder.setting(setting);
      }
      server = builder.build();
      server.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public int port() {
    return port;
  }

  /** Returns the properties that point an application here, as each Boot line spells them. */
  public Map<String, Object> properties() {
    return Map.of(
        "spring.redis.host", HOST,
        "spring.redis.port", port,
        "spring.redis.timeout", "2s",
        "spring.data.redis.host", HOST,
        "spring.data.redis.port", port,
        "spring.data.redis.timeout", "2s");
  }

  /** Sends one command and returns the raw reply. */
  public String send(String command) {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      socket.getOutputStream().write((command + "\r\nQUIT\r\n").getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void kill() {
    try {
      server.stop();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    kill();
  }
}
