package io.idgen.autoconfigure;

import io.idgen.IdGenerator;
import io.idgen.IdGenerators;
import io.idgen.IdSetupException;
import io.idgen.Idgen;
import io.idgen.SerialGenerator;
import io.idgen.counter.CounterSettings;
import io.idgen.counter.SerialSettings;
import io.idgen.internal.snowflake.SnowflakeConfig;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.snowflake.SnowflakeSettings;
import org.springframework.beans.factory.BeanFactory;

/** Makes the generator beans, with one method for each {@link GeneratorType}. */
final class GeneratorFactory {

  private final IdgenProperties properties;
  private final BeanFactory beans;

  GeneratorFactory(IdgenProperties properties, BeanFactory beans) {
    if (!properties.isBound()) {
      throw new IdSetupException(
          "A generator was needed before Spring had bound the idgen properties.",
          "Draw no ID in a BeanFactoryPostProcessor, and give post-processors an ObjectProvider of the generator.");
    }
    this.properties = properties;
    this.beans = beans;
  }

  SnowflakeGenerator snowflake(String name) {
    SnowflakeSettings settings =
        name.equals(IdGenerators.DEFAULT) ? properties.getSnowflake() : inRegion(name);
    return leases().newSnowflake(name, settings);
  }

  IdGenerator segment(String name) {
    return counters().newSegment(name, properties.settings(name, CounterSettings.class));
  }

  IdGenerator sequence(String name) {
    return counters().newSequence(name, properties.settings(name, CounterSettings.class));
  }

  SerialGenerator serial(String name) {
    return counters().newSerial(name, properties.settings(name, SerialSettings.class));
  }

  /**
   * A named generator inherits the default one's datacenter and nothing else. Without it, regions
   * with separate stores would give the named generator the same slots.
   */
  private SnowflakeSettings inRegion(String name) {
    SnowflakeSettings settings = properties.settings(name, SnowflakeSettings.class);
    Integer region = properties.getSnowflake().getDatacenterId();
    if (region != null && settings.getDatacenterId() == null) {
      String prefix = "idgen.generators." + name;
      int bits = SnowflakeConfig.layout(prefix, settings).datacenterBits();
      if (region >= 1 << bits) {
        throw new IdSetupException(
            "idgen.snowflake.datacenter-id is %s, which does not fit the %s datacenter bits of %s."
                .formatted(region, bits, prefix),
            ("To keep regions apart, set %1$s.datacenter-bits (and lower worker-bits to match). If"
                    + " all instances share one store, set %1$s.datacenter-id=0.")
                .formatted(prefix));
      }
      settings.setDatacenterId(region);
    }
    return settings;
  }

  private Idgen leases() {
    return beans.getBean("idgenLeases", Idgen.class);
  }

  private Idgen counters() {
    return beans.getBean("idgenCounters", Idgen.class);
  }
}
