package io.idgen.autoconfigure;

import io.idgen.IdGenerators;
import io.idgen.IdSetupException;
import io.idgen.lease.LeaseStore;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.snowflake.SnowflakeLayout;
import io.idgen.snowflake.SnowflakeSettings;
import io.idgen.support.StoreKey;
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
    return start(settings(IdGenerators.DEFAULT, "idgen.snowflake", properties.getSnowflake()));
  }

  /**
   * A named generator inherits the default one's datacenter and nothing else. Without it, regions
   * with separate stores would give the named generator the same slots.
   */
  SnowflakeGenerator createNamed(String name, SnowflakeProperties named) {
    String prefix = "idgen.generators." + name;
    SnowflakeSettings settings = settings(name, prefix, named);
    Integer region = properties.getSnowflake().getDatacenterId();
    if (region != null && named.getDatacenterId() == null) {
      int bits = settings.layout().datacenterBits();
      if (region >= 1 << bits) {
        throw new IdSetupException(
            "idgen.snowflake.datacenter-id is %s, which does not fit the %s datacenter bits of %s."
                .formatted(region, bits, prefix),
            ("To keep regions apart, set %1$s.datacenter-bits (and lower worker-bits to match). If"
                    + " all instances share one store, set %1$s.datacenter-id=0.")
                .formatted(prefix));
      }
      settings.pin(region, named.getWorkerId());
    }
    return start(settings);
  }

  private SnowflakeSettings settings(String name, String prefix, SnowflakeProperties snowflake) {
    return new SnowflakeSettings(new StoreKey(properties.getNamespace(), name), prefix)
        .preset(
            switch (snowflake.getPreset()) {
              case CLASSIC -> SnowflakeLayout.CLASSIC;
              case JS_SAFE -> SnowflakeLayout.JS_SAFE;
            })
        .epoch(PropertyValues.epoch(prefix, snowflake.getEpoch()))
        .bits(snowflake.getDatacenterBits(), snowflake.getWorkerBits(), snowflake.getSequenceBits())
        .pin(snowflake.getDatacenterId(), snowflake.getWorkerId())
        .excludedSlots(String.join(",", snowflake.getExcludedSlots()))
        .maxSlots(snowflake.getMaxSlots())
        .maxLag(snowflake.getMaxLag())
        .shardBits(snowflake.getShardBits())
        .format(PropertyValues.format(prefix, snowflake));
  }

  private SnowflakeGenerator start(SnowflakeSettings settings) {
    LeaseStore store = beans.getBeanProvider(LeaseStore.class).getIfAvailable();
    if (store == null) {
      throw properties.getLeaseStore().missing("idgen.lease-store");
    }
    SnowflakeGenerator generator =
        new SnowflakeGenerator(settings, store, beans.getBean(Hosts.class).leases());
    generator.start();
    return generator;
  }
}
