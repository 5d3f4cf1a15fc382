package io.idgen.mybatis;

import io.idgen.IdGenerators;
import io.idgen.SerialGenerator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;

/** A serial named {@code no} that prints its key and count, and notes the size of each call. */
public final class RecordingSerial implements SerialGenerator, BeanPostProcessor {

  public final List<Integer> calls = new ArrayList<>();
  private final Map<String, Integer> counts = new HashMap<>();

  public ApplicationContextRunner in(ApplicationContextRunner app) {
    return app.withBean(BeanPostProcessor.class, () -> this);
  }

  @Override
  public Object postProcessAfterInitialization(Object bean, String name) {
    return bean instanceof IdGenerators all
        ? new IdGenerators(Map.of("no", this, "default", all.get("default")))
        : bean;
  }

  @Override
  public String next() {
    return next("N");
  }

  @Override
  public String next(String key) {
    return nextBatch(key, 1).get(0);
  }

  @Override
  public List<String> nextBatch(int count) {
    return nextBatch("N", count);
  }

  @Override
  public List<String> nextBatch(String key, int count) {
    calls.add(count);
    return Stream.generate(() -> key + counts.merge(key, 1, Integer::sum)).limit(count).toList();
  }
}
