package io.idgen.autoconfigure;

import java.util.LinkedHashMap;
import java.util.Map;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.NestedConfigurationProperty;

/** All settings under {@code idgen}. */
@ConfigurationProperties("idgen")
public final class IdgenProperties {

  /** Whether to set up ID generation at all. */
  private boolean enabled = true;

  /**
   * Applications on one store with the same namespace never get the same ID. Up to 64 letters,
   * digits and . _ : -. Case is ignored.
   */
  private String namespace = "default";

  /** Where Snowflake worker IDs are leased: redis, jdbc, zookeeper or, for tests only, memory. */
  private StoreType leaseStore = StoreType.REDIS;

  /**
   * Where counters are kept: jdbc, zookeeper, redis or, for tests only, memory. Touched only when a
   * segment, sequence or serial is configured.
   */
  private StoreType counterStore = StoreType.JDBC;

  /** Further generators. Each becomes a bean of its name. */
  private Map<String, GeneratorProperties> generators = new LinkedHashMap<>();

  @NestedConfigurationProperty
  private final SnowflakeProperties snowflake = new SnowflakeProperties();

  @NestedConfigurationProperty
  private final RedisStoreProperties redis = new RedisStoreProperties();

  @NestedConfigurationProperty private final JdbcStoreProperties jdbc = new JdbcStoreProperties();

  @NestedConfigurationProperty
  private final ZookeeperStoreProperties zookeeper = new ZookeeperStoreProperties();

  @NestedConfigurationProperty private final JsonProperties json = new JsonProperties();

  @NestedConfigurationProperty private final OpaqueIdProperties opaque = new OpaqueIdProperties();

  @NestedConfigurationProperty private final UuidProperties uuid = new UuidProperties();

  @NestedConfigurationProperty
  private final IdServiceProperties service = new IdServiceProperties();

  public boolean isEnabled() {
    return enabled;
  }

  public void setEnabled(boolean enabled) {
    this.enabled = enabled;
  }

  public String getNamespace() {
    return namespace;
  }

  public void setNamespace(String namespace) {
    this.namespace = namespace;
  }

  public StoreType getLeaseStore() {
    return leaseStore;
  }

  public void setLeaseStore(StoreType leaseStore) {
    this.leaseStore = leaseStore;
  }

  public StoreType getCounterStore() {
    return counterStore;
  }

  public void setCounterStore(StoreType counterStore) {
    this.counterStore = counterStore;
  }

  public Map<String, GeneratorProperties> getGenerators() {
    return generators;
  }

  public void setGenerators(Map<String, GeneratorProperties> generators) {
    this.generators = generators;
  }

  public SnowflakeProperties getSnowflake() {
    return snowflake;
  }

  public RedisStoreProperties getRedis() {
    return redis;
  }

  public JdbcStoreProperties getJdbc() {
    return jdbc;
  }

  public ZookeeperStoreProperties getZookeeper() {
    return zookeeper;
  }

  public JsonProperties getJson() {
    return json;
  }

  public OpaqueIdProperties getOpaque() {
    return opaque;
  }

  public UuidProperties getUuid() {
    return uuid;
  }

  public IdServiceProperties getService() {
    return service;
  }

  /** Returns whether any generator is a segment, a sequence or a serial. */
  public boolean hasCounters() {
    return generators.values().stream()
        .anyMatch(generator -> generator.getType() != GeneratorType.SNOWFLAKE);
  }
}
