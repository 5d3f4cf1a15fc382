package io.idgen;

import io.idgen.counter.CounterSettings;
import io.idgen.counter.CounterStore;
import io.idgen.counter.MemoryCounterStore;
import io.idgen.counter.SequenceStore;
import io.idgen.counter.SerialSettings;
import io.idgen.internal.counter.CounterStores;
import io.idgen.internal.counter.SegmentGenerator;
import io.idgen.internal.counter.SequenceGenerator;
import io.idgen.internal.counter.SerialNumberGenerator;
import io.idgen.internal.snowflake.LeasedSnowflake;
import io.idgen.internal.snowflake.SnowflakeConfig;
import io.idgen.internal.support.Checks;
import io.idgen.internal.support.Restartable;
import io.idgen.internal.support.SystemPlatform;
import io.idgen.lease.LeaseStore;
import io.idgen.lease.MemoryLeaseStore;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.snowflake.SnowflakeSettings;
import io.idgen.support.StoreKey;
import java.time.InstantSource;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Makes generators on a set of stores, and owns their background threads. The starter uses this
 * class too, so a program without Spring Boot can share a pool or a counter with one that has it.
 *
 * <pre>{@code
 * try (Idgen idgen = Idgen.builder().leaseStore(store).build()) {
 *   IdGenerator ids = idgen.newSnowflake();
 *   ids.nextId();
 * }
 * }</pre>
 *
 * <p>Each {@code new} method contacts the store and returns a running generator, which is meant to
 * be kept. It throws {@link IdSetupException} if a setting is wrong or the store does not answer.
 * Errors name a setting as the starter's property of the same name.
 */
public final class Idgen implements AutoCloseable {

  // Leases and counters have threads of their own, because their stores fail apart.
  private final SystemPlatform leaseThreads = new SystemPlatform("lease");
  private final SystemPlatform counterThreads = new SystemPlatform("counter");

  private final String namespace;
  private final @Nullable LeaseStore leaseStore;
  private final @Nullable CounterStore counterStore;
  private final @Nullable SequenceStore sequenceStore;
  private final InstantSource clock;

  private Idgen(Builder builder) {
    namespace = Checks.name("idgen.namespace", builder.namespace.strip()).toLowerCase(Locale.ROOT);
    leaseStore = builder.leaseStore;
    counterStore = builder.counterStore;
    sequenceStore = builder.sequenceStore;
    clock = builder.clock;
    warnIfInMemory(leaseStore instanceof MemoryLeaseStore, "Snowflake slots are leased");
    warnIfInMemory(counterStore instanceof MemoryCounterStore, "Counters are kept");
  }

  public static Builder builder() {
    return new Builder();
  }

  /** Joins the default pool with default settings. */
  public SnowflakeGenerator newSnowflake() {
    return newSnowflake(IdGenerators.DEFAULT, new SnowflakeSettings());
  }

  /** Joins the pool of this name, which is {@link IdGenerators#DEFAULT} for the default one. */
  public SnowflakeGenerator newSnowflake(String name, SnowflakeSettings settings) {
    String properties =
        name.equals(IdGenerators.DEFAULT) ? "idgen.snowflake" : "idgen.generators." + name;
    SnowflakeConfig config = SnowflakeConfig.of(key(name), properties, settings);
    return started(new LeasedSnowflake(config, require(leaseStore, "leaseStore"), leaseThreads));
  }

  /** Returns short numbers, from ranges that this process fetches ahead. */
  public IdGenerator newSegment(String name, CounterSettings settings) {
    return started(new SegmentGenerator(key(name), settings, counterStores(), counterThreads));
  }

  /** Returns numbers that are in strict order across all processes. */
  public IdGenerator newSequence(String name, CounterSettings settings) {
    return started(new SequenceGenerator(key(name), settings, counterStores(), counterThreads));
  }

  /** Returns serial numbers: a prefix, a date, and a number that restarts with each period. */
  public SerialGenerator newSerial(String name, SerialSettings settings) {
    return started(
        new SerialNumberGenerator(key(name), settings, clock, counterStores(), counterThreads));
  }

  /**
   * Ends all background work. What the generators hold stays usable, for code that runs at
   * shutdown. The stores stay open.
   */
  @Override
  public void close() {
    leaseThreads.close();
    counterThreads.close();
  }

  private static void warnIfInMemory(boolean inMemory, String what) {
    if (inMemory) {
      LoggerFactory.getLogger(Idgen.class)
          .warn(
              "{} in memory, which is for tests only: another instance, or this one after a restart, can issue the same IDs.",
              what);
    }
  }

  private StoreKey key(String name) {
    return new StoreKey(namespace, Checks.name("A name under idgen.generators", name));
  }

  private CounterStores counterStores() {
    return new CounterStores(require(counterStore, "counterStore"), sequenceStore);
  }

  private static <G extends Restartable> G started(G generator) {
    generator.start();
    return generator;
  }

  private static <S> S require(@Nullable S store, String method) {
    if (store == null) {
      throw new IdSetupException(
          "This generator needs a store that was not given.",
          "Call " + method + " on the Idgen builder.");
    }
    return store;
  }

  /** Collects the stores. Only those that the generators need must be given. */
  public static final class Builder {

    private String namespace = "default";
    private @Nullable LeaseStore leaseStore;
    private @Nullable CounterStore counterStore;
    private @Nullable SequenceStore sequenceStore;
    private InstantSource clock = InstantSource.system();

    private Builder() {}

    /** Sets what {@code idgen.namespace} does. The default is {@code default}. */
    public Builder namespace(String namespace) {
      this.namespace = namespace;
      return this;
    }

    /** Sets where Snowflake slots are leased. */
    public Builder leaseStore(LeaseStore store) {
      leaseStore = store;
      return this;
    }

    /** Sets the durable store of segments, sequences and serials. */
    public Builder counterStore(CounterStore store) {
      counterStore = store;
      return this;
    }

    /**
     * Sets where sequences and serials count, and where all counters keep a second record. Without
     * it, each of their calls goes to the counter store.
     */
    public Builder sequenceStore(@Nullable SequenceStore store) {
      sequenceStore = store;
      return this;
    }

    /**
     * Sets the clock that dates serials. The default is the host's; {@link
     * SnowflakeGenerator#storeClock} keeps one wrong host from moving everybody's date.
     */
    public Builder clock(InstantSource clock) {
      this.clock = clock;
      return this;
    }

    public Idgen build() {
      return new Idgen(this);
    }
  }
}
