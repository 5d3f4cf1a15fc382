package io.idgen.internal.counter;

import io.idgen.IdSetupException;
import io.idgen.SerialGenerator;
import io.idgen.counter.SerialSettings;
import io.idgen.counter.TransactionalCounterStore;
import io.idgen.internal.support.Platform;
import io.idgen.internal.support.Restartable;
import io.idgen.internal.support.Wait;
import io.idgen.support.StoreKey;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Serial numbers: a prefix, a date, and a number that restarts with each of the {@link Periods}.
 */
public final class SerialNumberGenerator implements SerialGenerator, Counter, Restartable {

  private static final int MAX_BATCH = 1_000_000;

  /** Half of what the shortest period holds. */
  private static final long ROOM_IN_ANY_PERIOD = (1L << Periods.NUMBER_BITS) / 2;

  private final SerialFormat format;
  private final InstantSource clock;
  private final Stride stride;
  private final long floorInPeriod;
  private final StoreKey counter;
  private final CounterClient client;
  private final SerialRecords records;
  private final Periods periods;
  private final Function<StoreKey, Numbers> newCount;
  private final Numbers withoutKey;
  private final LongAdder issued = new LongAdder();

  /** Made on first use, so that a serial without keys never loads the cache. */
  private final AtomicReference<@Nullable SerialKeys> keys = new AtomicReference<>();

  private volatile long lossesRepaired;

  /**
   * Makes a generator that contacts its stores when it is {@linkplain #start started}.
   *
   * @throws IdSetupException if a setting is wrong
   */
  public SerialNumberGenerator(
      StoreKey name,
      SerialSettings settings,
      InstantSource clock,
      CounterStores stores,
      Platform platform) {
    CounterConfig config = new CounterConfig(name, settings);
    this.clock = clock;
    format = SerialFormat.of(config, settings);
    stride = config.stride();
    floorInPeriod =
        config.floor(
            format.pattern().hasDate()
                ? Math.min(format.room(), ROOM_IN_ANY_PERIOD)
                : format.room());
    // A loss of data skips what is left of a range, which must not use up the width.
    long hundredth = (format.room() + 1) / 100 / stride.width();
    Step step = config.step(Math.max(1, Math.min(CounterConfig.DEFAULT_MAX_STEP, hundredth)), 0);
    TransactionalCounterStore gapless = settings.isGapless() ? transactional(stores) : null;
    // Each length of period has its own counter: a month must not go on from its 18th day's value.
    String period = format.pattern().period().name().toLowerCase(Locale.ROOT);
    counter = new StoreKey(name.namespace(), name.name() + "@" + period);
    client =
        new CounterClient(
            name, gapless != null ? new CounterStores(gapless, null) : stores, platform);
    Refills refills = new Refills(client);
    records = new SerialRecords(name, counter, format, client);
    periods = new Periods(name, format, clock, records, client, refills);
    newCount =
        key ->
            gapless != null
                ? new GaplessNumbers(key, client, gapless, stride)
                : new Sequence(key, client, refills, stride, step.anew(client.clock().nanoTime()));
    withoutKey = newCount.apply(counter);
  }

  @Override
  public String next() {
    return nextBatch(1).get(0);
  }

  @Override
  public String next(String key) {
    return nextBatch(key, 1).get(0);
  }

  @Override
  public List<String> nextBatch(int count) {
    if (format.printsKey()) {
      throw new IllegalArgumentException(
          format.properties() + ".prefix has {key}, so each call needs a key");
    }
    return draw(withoutKey, "", count);
  }

  @Override
  public List<String> nextBatch(String key, int count) {
    SerialKeys known = keys.get();
    if (known == null) {
      keys.compareAndSet(null, new SerialKeys(counter, client, newCount));
      known = Objects.requireNonNull(keys.get());
    }
    return known.draw(key, numbers -> draw(numbers, key, count));
  }

  private List<String> draw(Numbers numbers, String key, int count) {
    long most = Math.min(MAX_BATCH, ROOM_IN_ANY_PERIOD / stride.width());
    if (count < 0 || count > most) {
      throw new IllegalArgumentException(
          "nextBatch was asked for %s serials, but its count must be from 0 to %s"
              .formatted(count, most));
    }
    if (count == 0) {
      return List.of();
    }
    Wait wait = client.callerWait();
    Periods.Period period = periods.reaching(periods.baseNow(), wait);
    while (true) {
      long after = numbers.take(period.base() + floorInPeriod, count, wait);
      // Another process may have opened a later period, and these numbers are then part of that.
      long lastBelow = after + count * stride.width() - 1;
      if (lastBelow >= period.nextBase()) {
        period = periods.reaching(lastBelow, wait);
      }
      if (after >= period.base()) {
        return write(period, key, stride.firstAbove(after - period.base()), count);
      }
    }
  }

  private List<String> write(Periods.Period period, String key, long first, int count) {
    String[] serials = new String[count];
    LongFunction<String> writer = format.writer(period, key);
    Arrays.setAll(serials, i -> writer.apply(first + i * stride.width()));
    issued.add(count);
    return List.of(serials);
  }

  /** Only the count without a key is looked at: each key has a reserve and a width of its own. */
  @Override
  public CounterStatus status() {
    if (periods.isRefused()) {
      return client.status("serial", false, issued.sum(), 0);
    }
    Periods.Period open = periods.latest();
    long base = open.base();
    if (format.printsKey()
        || Math.max(periods.baseNow(), withoutKey.position()) >= open.nextBase()) {
      // No range helps: the next call needs the durable store, to open a period or for a new key.
      long aboveAnyRange = Long.MAX_VALUE - stride.width();
      return withoutKey.status("serial", issued.sum(), aboveAnyRange, Long.MAX_VALUE);
    }
    long largest = Math.min(format.largest(open.scrambler() != null), open.nextBase() - base);
    return withoutKey.status("serial", issued.sum(), base + floorInPeriod, base + largest);
  }

  @Override
  public void start() {
    client.start(
        () -> {
          records.requireSameSettings(clock.instant());
          withoutKey.prepare(periods.open(periods.baseNow()).base() + floorInPeriod);
        },
        this::check);
  }

  private void check() {
    withoutKey.check();
    // Follows others into a new period, so that the status is about that one.
    periods.open(withoutKey.position());
    SerialKeys known = keys.get();
    long losses = client.lossCount();
    if (losses != lossesRepaired) {
      periods.restore();
      if (known != null) {
        known.suspectAll();
      }
      lossesRepaired = losses;
    }
    if (known != null) {
      known.check();
    }
    periods.checkCopies();
  }

  @Override
  public void stop() {
    client.stop();
  }

  /** Does nothing: the process holds no number. */
  @Override
  public void forget() {}

  private TransactionalCounterStore transactional(CounterStores stores) {
    if (stores.durable() instanceof TransactionalCounterStore store) {
      return store;
    }
    throw new IdSetupException(
        format.properties() + ".gapless is true, but the counter store cannot join a transaction.",
        "Use idgen.counter-store=jdbc with its own table, on the application's DataSource and"
            + " without idgen.jdbc.url. In tests, an embedded H2 database will do.");
  }
}
