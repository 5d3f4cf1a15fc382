package io.idgen.faults.app;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import javax.sql.DataSource;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.core.StringRedisTemplate;

/**
 * Holds up the start, with the Redis client warm and no generator made yet, until a byte comes on
 * standard input. A test can so let a newcomer in right after a fault, however busy the machine.
 */
public final class Gate implements BeanPostProcessor {

  public static final String WAITING = "Waiting at the gate";

  private static final boolean LEASES_IN_DATABASE =
      "jdbc".equals(System.getProperty("idgen.lease-store"));

  @Override
  public Object postProcessAfterInitialization(Object bean, String name) {
    if (bean instanceof RedisConnectionFactory factory && !LEASES_IN_DATABASE) {
      new StringRedisTemplate(factory).opsForValue().get("anything");
      waitForAByte();
    } else if (bean instanceof DataSource && LEASES_IN_DATABASE) {
      waitForAByte();
    }
    return bean;
  }

  private static void waitForAByte() {
    System.out.println(WAITING);
    try {
      var _ = System.in.read();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Thread watch = new Thread(Gate::endWithTheTest, "end-with-the-test");
    watch.setDaemon(true);
    watch.start();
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
