package io.idgen.autoconfigure;

import io.idgen.counter.CounterSettings;
import io.idgen.counter.CounterStore;
import io.idgen.counter.CounterStores;
import io.idgen.counter.SegmentGenerator;
import io.idgen.counter.SequenceGenerator;
import io.idgen.counter.SequenceStore;
import io.idgen.counter.SerialNumberGenerator;
import io.idgen.counter.SerialSettings;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.support.Host;
import io.idgen.support.StoreKey;
import java.time.Clock;
import java.time.InstantSource;
import org.springframework.beans.factory.BeanFactory;

/** Makes running segments, sequences and serials from their properties. */
final class CounterFactory {

  private final IdgenProperties properties;
  private final BeanFactory beans;
  private final String name;
  private final String prefix;
  private final GeneratorProperties generator;

  CounterFactory(
      IdgenProperties properties, BeanFactory beans, String name, GeneratorProperties generator) {
    this.properties = properties;
    this.beans = beans;
    this.name = name;
    this.generator = generator;
    prefix = "idgen.generators." + name;
  }

  SegmentGenerator segment() {
    SegmentGenerator segment =
        new SegmentGenerator(settings(), PropertyValues.format(prefix, generator), store(), host());
    segment.start();
    return segment;
  }

  SequenceGenerator sequence() {
    return new SequenceGenerator(
        settings(), PropertyValues.format(prefix, generator), stores(), host());
  }

  SerialNumberGenerator serial() {
    SerialSettings serial =
        new SerialSettings(
            generator.getPrefix().strip(),
            generator.getDatePattern().strip(),
            generator.getWidth(),
            PropertyValues.zone(prefix, generator.getZone()),
            generator.getOverflow() == GeneratorProperties.Overflow.WIDEN);
    return new SerialNumberGenerator(settings(), serial, clock(), stores(), host());
  }

  private CounterSettings settings() {
    return new CounterSettings(new StoreKey(properties.getNamespace(), name), prefix)
        .start(generator.getStart())
        .steps(generator.getStep(), generator.getMaxStep())
        .offsetAndStride(generator.getOffset(), generator.getStride());
  }

  private CounterStore store() {
    return beans
        .getBeanProvider(CounterStore.class)
        .getIfAvailable(
            () -> {
              throw properties.getCounterStore().missing("idgen.counter-store");
            });
  }

  /** Redis counts in front of a store only if that is durable. */
  private CounterStores stores() {
    StoreType type = properties.getCounterStore();
    boolean durable = type == StoreType.JDBC || type == StoreType.ZOOKEEPER;
    return new CounterStores(
        store(), durable ? beans.getBeanProvider(SequenceStore.class).getIfAvailable() : null);
  }

  /**
   * Serials follow the lease store's clock: one host whose clock jumped a year ahead would
   * otherwise take every process's dates with it. Only a counter in memory, which no other process
   * shares, follows a test's {@link Clock} bean.
   */
  private InstantSource clock() {
    Clock own =
        properties.getCounterStore() == StoreType.MEMORY
            ? beans.getBeanProvider(Clock.class).getIfUnique()
            : null;
    if (own != null) {
      return own;
    }
    // A test may have put a mock in its place.
    return beans.getBean(GeneratorRegistrar.DEFAULT_BEAN) instanceof SnowflakeGenerator leased
        ? leased.storeClock()
        : InstantSource.system();
  }

  private Host host() {
    return beans.getBean(Hosts.class).counters();
  }
}
