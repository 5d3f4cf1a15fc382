package io.idgen.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import io.idgen.testing.TestRedis;
import java.util.Arrays;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.util.SafeEncoder;

/** An operator's commands to a server. */
final class Admin {

  static {
    // Jedis warns of its own protocol default with every connection.
    ((Logger) LoggerFactory.getLogger(Jedis.class)).setLevel(Level.ERROR);
  }

  private Admin() {}

  /** Runs a command whose words are separated by spaces, and returns the reply as text. */
  static String run(TestRedis server, String command) {
    String[] words = command.split(" ", -1);
    try (Jedis redis = server.connect()) {
      Object reply =
          redis.sendCommand(
              () -> words[0].getBytes(UTF_8), Arrays.copyOfRange(words, 1, words.length));
      return String.valueOf(SafeEncoder.encodeObject(reply));
    }
  }

  static void awaitReply(TestRedis server, String command, String part) {
    Waits.until(command + " to answer " + part, () -> run(server, command).contains(part));
  }

  static String address(int port) {
    return TestRedis.HOST + ":" + port;
  }
}
