package com.example.data;

import io.idgen.IdGenerators;
import io.idgen.SerialGenerator;
import java.util.HashMap;
import java.util.Map;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import reactor.core.scheduler.Schedulers;

@SpringBootApplication
class DataApplication {

  /** Adds the serial {@code watched}, which refuses a thread that must not block. */
  @Bean
  static BeanPostProcessor watchedSerial() {
    return new BeanPostProcessor() {
      @Override
      public Object postProcessAfterInitialization(Object bean, String name) {
        if (!(bean instanceof IdGenerators generators)) {
          return bean;
        }
        Map<String, Object> all = new HashMap<>(generators.ofType(Object.class));
        all.put("watched", new Watched(generators.serial("sale-no")));
        return new IdGenerators(all);
      }
    };
  }

  private record Watched(SerialGenerator serial) implements SerialGenerator {

    @Override
    public String next() {
      throw new AssertionError("The key was dropped");
    }

    @Override
    public String next(String key) {
      if (Schedulers.isInNonBlockingThread()) {
        throw new IllegalStateException("Drawn on " + Thread.currentThread());
      }
      return key + "-" + serial.next();
    }
  }
}
