package io.idgen.autoconfigure;

import io.idgen.IdGenerators;
import io.idgen.IdSetupException;
import io.idgen.Idgen;
import io.idgen.internal.snowflake.SnowflakeConfig;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.snowflake.SnowflakeSettings;
import org.springframework.beans.BeanUtils;
import org.springframework.beans.factory.BeanFactory;

/** Makes running Snowflake generators from their properties. */
final class SnowflakeFactory {

  private final IdgenProperties properties;
  private final BeanFactory beans;

  SnowflakeFactory(IdgenProperties properties, BeanFactory beans) {
    this.properties = properties;
    this.beans = beans;
  }

  SnowflakeGenerator createDefault() {
    return start(IdGenerators.DEFAULT, settings(properties.getSnowflake()));
  }

  /**
   * A named generator inherits the default one's datacenter and nothing else. Without it, regions
   * with separate stores would give the named generator the same slots.
   */
  SnowflakeGenerator createNamed(String name, SnowflakeProperties named) {
    String prefix = "idgen.generators." + name;
    SnowflakeSettings settings = settings(named);
    Integer region = properties.getSnowflake().getDatacenterId();
    if (region != null && named.getDatacenterId() == null) {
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
    return start(name, settings);
  }

  private static SnowflakeSettings settings(SnowflakeProperties snowflake) {
    SnowflakeSettings settings = new SnowflakeSettings();
    BeanUtils.copyProperties(snowflake, settings);
    return settings;
  }

  private SnowflakeGenerator start(String name, SnowflakeSettings settings) {
    return beans.getBean("idgenLeases", Idgen.class).newSnowflake(name, settings);
  }
}
