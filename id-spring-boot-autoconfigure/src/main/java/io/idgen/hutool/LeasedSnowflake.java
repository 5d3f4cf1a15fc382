package io.idgen.hutool;

import cn.hutool.core.lang.Pair;
import cn.hutool.core.lang.Snowflake;
import io.idgen.snowflake.SnowflakeLayout;
import java.time.Instant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A {@link Snowflake} that draws from the current context's generator, or from Hutool's own if its
 * slot is excluded from the pool. It decides at each call, because applications keep it in static
 * fields from before the settings are known.
 */
@SuppressWarnings("serial") // A lease belongs to its process and must not be copied out of it.
final class LeasedSnowflake extends Snowflake {

  private static final Logger log = LoggerFactory.getLogger(LeasedSnowflake.class);

  private final String key;
  private final @Nullable Supplier<Snowflake> maker;
  private volatile @Nullable Original original;
  private volatile boolean warned;

  private record Original(Snowflake snowflake, int slot) {}

  /**
   * Makes the stand-in for one of {@code IdUtil}'s shared instances.
   *
   * @param key its name in Hutool's {@code Singleton}: the class, then {@code #worker_datacenter}
   * @param maker gives Hutool's own instance; null where the caller names no slot
   */
  LeasedSnowflake(String key, @Nullable Supplier<Snowflake> maker) {
    super(0, 0); // The constructor without arguments scans the network cards.
    this.key = key;
    this.maker = maker;
  }

  @Override
  @SuppressWarnings("UnsynchronizedOverridesSynchronized") // Uses none of the inherited state.
  public long nextId() {
    Snowflake own = unleased();
    if (own == null) {
      return HutoolHook.current().generator().nextId();
    }
    if (!warned) {
      warned = true;
      log.warn(
          "{} is not leased, because its slot is in idgen.snowflake.excluded-slots. Two instances"
              + " that make this call can repeat each other's IDs.",
          this);
    }
    return own.nextId();
  }

  @Override
  public long getWorkerId(long id) {
    return layout().decode(id).workerId();
  }

  @Override
  public long getDataCenterId(long id) {
    return layout().decode(id).datacenterId();
  }

  @Override
  public long getGenerateDateTime(long id) {
    return layout().decode(id).time().toEpochMilli();
  }

  /** The range always spans all slots, since a leased one can change at any time. */
  @Override
  public Pair<Long, Long> getIdScopeByTimestamp(long start, long end, boolean anySlot) {
    Snowflake own = unleased();
    if (own != null) {
      return own.getIdScopeByTimestamp(start, end, anySlot);
    }
    SnowflakeLayout layout = layout();
    long lastMillis = layout.end().toEpochMilli();
    long lastId = (1L << layout.totalBits()) - 1;
    if (start > lastMillis) {
      return new Pair<>(lastId, lastId - 1);
    }
    return new Pair<>(
        layout.firstIdAt(Instant.ofEpochMilli(start)),
        end >= lastMillis ? lastId : layout.firstIdAt(Instant.ofEpochMilli(end + 1)) - 1);
  }

  /** Returns Hutool's own instance if its slot is excluded, and otherwise null. */
  @Nullable Snowflake unleased() {
    HutoolHook hook = HutoolHook.current();
    if (maker == null || !hook.excludesAny()) {
      return null;
    }
    Original found = original;
    if (found == null) {
      found = makeOriginal(maker);
    }
    return hook.excludes(found.slot()) ? found.snowflake() : null;
  }

  /** Two instances on one slot would repeat each other. Only an ID tells an instance's slot. */
  private synchronized Original makeOriginal(Supplier<Snowflake> maker) {
    if (original == null) {
      Snowflake made = maker.get();
      long id = made.nextId();
      original = new Original(made, (int) (made.getDataCenterId(id) << 5 | made.getWorkerId(id)));
    }
    return original;
  }

  private SnowflakeLayout layout() {
    return unleased() != null ? SnowflakeLayout.CLASSIC : HutoolHook.current().layout();
  }

  /** Returns the call that gives this instance. */
  @Override
  public String toString() {
    String arguments = key.substring(Snowflake.class.getName().length());
    return "IdUtil.getSnowflake(" + arguments.replace("#", "").replace("_", ", ") + ")";
  }
}
