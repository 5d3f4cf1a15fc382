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
import java.util.Objects;
import org.springframework.beans.factory.BeanFactory;

/** Makes the generator beans, with one method for each {@link GeneratorType}. */
record GeneratorFactory(IdgenProperties properties, BeanFactory beans) {

  SnowflakeGenerator snowflake(String name) {
    SnowflakeSettings settings =
        name.equals(IdGenerators.DEFAULT) ? properties.snowflake() : inRegion(name);
    return beans.getBean("idgenLeases", Backend.class).idgen().newSnowflake(name, settings);
  }

  IdGenerator segment(String name) {
    return counters().newSegment(name, settings(name, CounterSettings.class));
  }

  IdGenerator sequence(String name) {
    return counters().newSequence(name, settings(name, CounterSettings.class));
  }

  SerialGenerator serial(String name) {
    return counters().newSerial(name, settings(name, SerialSettings.class));
  }

  /**
   * A named generator inherits the default one's datacenter and nothing else. Without it, regions
   * with separate stores would give the named generator the same slots.
   */
  private SnowflakeSettings inRegion(String name) {
    SnowflakeSettings settings = settings(name, SnowflakeSettings.class);
    Integer region = properties.snowflake().getDatacenterId();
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

  private <S> S settings(String name, Class<S> type) {
    return type.cast(Objects.requireNonNull(properties.generators().get(name), name));
  }

  private Idgen counters() {
    return beans.getBean("idgenCounters", Backend.class).idgen();
  }
}
