package io.idgen.autoconfigure;

import io.idgen.snowflake.SnowflakeSettings;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.springframework.boot.context.properties.NestedConfigurationProperty;

/** All settings under {@code idgen}. */
public final class IdgenProperties {

  /** A JDBC URL can hold a password. */
  private static final Pattern SECRET =
      Pattern.compile("(?i)idgen[._](opaque[._]keys|jdbc[._](password|url))");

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
  private final Map<String, Object> generators;

  private boolean bound;

  @NestedConfigurationProperty private final SnowflakeSettings snowflake = new SnowflakeSettings();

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

  /** Has a parameter because a Spring Cloud refresh resets a bean whose constructor has none. */
  IdgenProperties(Map<String, Object> generators) {
    this.generators = generators;
  }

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

  /**
   * Returns the settings of each named generator, in the class that its {@link GeneratorType} has.
   */
  public Map<String, Object> getGenerators() {
    return generators;
  }

  public SnowflakeSettings getSnowflake() {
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

  <S> S settings(String generator, Class<S> type) {
    return type.cast(Objects.requireNonNull(generators.get(generator), generator));
  }

  /** Boot cannot bind one map to several classes, so {@link SettingsBindHandler} fills it. */
  void finishBinding(Map<String, Object> settingsByGenerator) {
    generators.putAll(settingsByGenerator);
    bound = true;
  }

  boolean isBound() {
    return bound;
  }

  /** Returns whether a text holds the name of a secret setting, in any spelling. */
  static boolean namesSecret(String text) {
    return SECRET.matcher(text).find();
  }
}
