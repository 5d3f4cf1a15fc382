package io.idgen.autoconfigure;

import io.idgen.IdSetupException;
import io.idgen.snowflake.SnowflakeSettings;
import io.idgen.store.jdbc.InitializeSchema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.NestedConfigurationProperty;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * All settings under {@code idgen}. As a record, it is bound once: no refresh changes it.
 *
 * @param enabled Whether to set up ID generation at all.
 * @param namespace Applications on one store with the same namespace never get the same ID. Up to
 *     64 letters, digits and . _ : -. Case is ignored.
 * @param leaseStore Where Snowflake worker IDs are leased: redis, jdbc, zookeeper or, for tests
 *     only, memory.
 * @param counterStore Where counters are kept: jdbc, zookeeper, redis or, for tests only, memory.
 *     Touched only when a segment, sequence or serial is configured.
 * @param sequenceStore Where sequences and serials count, and all counters keep a second record:
 *     redis, or none for the counter store alone. By default, redis if the application has it.
 * @param generators Further generators. Each becomes a bean of its name.
 */
@ConfigurationProperties("idgen")
public record IdgenProperties(
    @DefaultValue("true") boolean enabled,
    @DefaultValue("default") String namespace,
    @DefaultValue("redis") StoreType leaseStore,
    @DefaultValue("jdbc") StoreType counterStore,
    @Nullable SequenceStoreType sequenceStore,
    Map<String, Object> generators,
    @DefaultValue @NestedConfigurationProperty SnowflakeSettings snowflake,
    @DefaultValue Redis redis,
    @DefaultValue Jdbc jdbc,
    @DefaultValue Zookeeper zookeeper,
    @DefaultValue Json json,
    @DefaultValue Opaque opaque,
    @DefaultValue Uuid uuid,
    @DefaultValue Service service) {

  /** A JDBC URL can hold a password. */
  private static final Pattern SECRET =
      Pattern.compile("(?i)idgen[._](opaque[._]keys|jdbc[._](password|url))");

  /** Boot cannot bind a map to several classes, so {@link SettingsBindHandler} fills this one. */
  public IdgenProperties {
    generators = generators == null ? new LinkedHashMap<>() : generators;
  }

  /** Returns whether a text holds the name of a secret setting, in any spelling. */
  static boolean namesSecret(String text) {
    return SECRET.matcher(text).find();
  }

  /** What stands in front of the counter store. */
  public enum SequenceStoreType {
    REDIS,
    NONE
  }

  /**
   * The Redis store.
   *
   * @param detectFailover Whether to rely on INFO to notice restarts and failovers. Without it, IDs
   *     stay unique, but timestamps lead for an instance's first 12 s, and sequences count in the
   *     durable store alone.
   * @param database The only Redis database to keep leases in. By default, all databases of a
   *     server are one pool.
   */
  public record Redis(@DefaultValue("true") boolean detectFailover, @Nullable Integer database) {}

  /**
   * The JDBC store.
   *
   * @param initializeSchema When to create a missing table: embedded (in-memory H2 only), always or
   *     never.
   * @param dataSource Name of the DataSource bean to connect like, or the key of one target of a
   *     routing DataSource. By default, the primary DataSource.
   * @param url JDBC URL to connect to, instead of connecting like a DataSource.
   * @param username User name for idgen.jdbc.url.
   * @param password Password for idgen.jdbc.url.
   * @param leaseTable Table of Snowflake leases, with or without its schema.
   * @param counterTable Table of counters, with or without its schema. In Leaf's format, the
   *     default is leaf_alloc.
   * @param counterFormat Columns of the counter table. "leaf" shares the table of a Leaf server.
   */
  public record Jdbc(
      @DefaultValue("embedded") InitializeSchema initializeSchema,
      @Nullable String dataSource,
      @Nullable String url,
      @Nullable String username,
      @Nullable String password,
      @DefaultValue("idgen_lease") String leaseTable,
      @Nullable String counterTable,
      @DefaultValue("idgen") CounterFormat counterFormat) {

    /** The columns of the counter table: those of the starter's scripts, or of leaf_alloc. */
    public enum CounterFormat {
      IDGEN,
      LEAF
    }

    @Override
    public String toString() {
      return "Jdbc[hidden]";
    }
  }

  /**
   * The ZooKeeper store.
   *
   * @param connectString Servers to connect to, such as "zk1:2181,zk2:2181". By default, the
   *     application's CuratorFramework bean is used.
   * @param root Path under which the znodes are kept.
   */
  public record Zookeeper(@Nullable String connectString, @DefaultValue("/idgen") String root) {}

  /**
   * IDs in JSON.
   *
   * @param largeLongsAsStrings Whether Jackson writes a long that JavaScript would round as a
   *     string.
   */
  public record Json(@DefaultValue("false") boolean largeLongsAsStrings) {}

  /**
   * Opaque public IDs.
   *
   * @param keys Secret keys of at least 32 characters, as made by "openssl rand -base64 32". The
   *     first encodes, and all of them decode.
   */
  public record Opaque(@Nullable List<String> keys) {

    /** Has no cause, since Boot's failure analyzers would print the key. */
    static IdSetupException notAList() {
      return new IdSetupException(
          "idgen.opaque does not hold a list of keys.",
          "Write idgen.opaque.keys=first,second, or a YAML list under idgen.opaque.keys.");
    }

    @Override
    public String toString() {
      return "Opaque[hidden]";
    }
  }

  /**
   * UUIDs.
   *
   * @param assignVersion UUID version, 4 or 7, of the keys that MyBatis-Plus fills for ASSIGN_UUID.
   */
  public record Uuid(@DefaultValue("4") int assignVersion) {}

  /**
   * The HTTP service.
   *
   * @param enabled Whether to serve IDs over HTTP.
   * @param maxCount Largest count that one request may ask for, up to 100000.
   * @param allowKeys Serials for which a request may give a key. Each new key creates a counter.
   */
  public record Service(
      @DefaultValue("false") boolean enabled,
      @DefaultValue("1000") int maxCount,
      @DefaultValue List<String> allowKeys) {}
}
