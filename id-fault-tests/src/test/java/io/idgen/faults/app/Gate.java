package io.idgen.faults.app;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.core.StringRedisTemplate;

/**
 * Holds up the start, with the Redis client warm and no generator made yet, until a byte comes on
 * standard input. A test can so let a newcomer in right after a fault, however busy the machine.
 */
public final class Gate implements BeanPostProcessor {

  public static final String WAITING = "Waiting at the gate";

  @Override
  public Object postProcessAfterInitialization(Object bean, String name) {
    if (bean instanceof RedisConnectionFactory factory) {
      new StringRedisTemplate(factory).opsForValue().get("anything");
      System.out.println(WAITING);
      try {
        int unused = System.in.read();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      Thread watch = new Thread(Gate::endWithTheTest, "end-with-the-test");
      watch.setDaemon(true);
      watch.start();
    }
    return bean;
  }

  private static void endWithTheTest() {
    try {
      System.in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }
}
