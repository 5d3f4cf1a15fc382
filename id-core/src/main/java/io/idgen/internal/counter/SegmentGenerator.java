package io.idgen.internal.counter;

import io.idgen.IdFormat;
import io.idgen.IdGenerator;
import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterSettings;
import io.idgen.internal.support.Checks;
import io.idgen.internal.support.Clock;
import io.idgen.internal.support.CurrentRun;
import io.idgen.internal.support.Job;
import io.idgen.internal.support.Platform;
import io.idgen.internal.support.Pollable;
import io.idgen.internal.support.Restartable;
import io.idgen.internal.support.Run;
import io.idgen.internal.support.Wait;
import io.idgen.support.StoreKey;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Short numbers from ranges that are fetched ahead. They increase within a process; processes count
 * through different ranges side by side, and what a process holds at its end is never used.
 *
 * <p>Each range becomes two runs, its first tenth and the rest. Moving on to the last run starts
 * the next fetch, so the hot path needs no check of its own. Runs hold indexes for {@link
 * Stride#numberAt}, which are consecutive under any stride.
 */
public final class SegmentGenerator implements IdGenerator, Counter, Pollable, Restartable {

  /**
   * The runs of the latest range, and the highest number ever fetched. A fetch replaces this by
   * compare-and-set, so one that began before {@link #forget} is thrown away.
   */
  private record Fetched(List<Run> runs, long highest) {

    @Nullable Run after(Run run) {
      for (Run next : runs) {
        if (next.isAbove(run)) {
          return next;
        }
      }
      return null;
    }
  }

  private final CurrentRun current = new CurrentRun();
  private final AtomicReference<Fetched> fetched;
  private final Stride stride;
  private final Step step;
  private final IdFormat format;
  private final Clock clock;
  private final long floor;
  private final CounterClient client;
  private final DurableCounter durable;
  private final Job fetchJob;

  /** How many numbers the callers who began to wait since the last fetch want. */
  private final AtomicLong demand = new AtomicLong();

  /**
   * Makes a generator that fetches its first range when it is {@linkplain #start started}.
   *
   * @throws io.idgen.IdSetupException if a setting is wrong
   */
  public SegmentGenerator(
      StoreKey key, CounterSettings settings, CounterStores stores, Platform platform) {
    CounterConfig config = new CounterConfig(key, settings);
    clock = platform.clock();
    format = Checks.format(config.properties(), settings.getFormat(), settings.getPrefix());
    stride = config.stride();
    step = config.step(CounterConfig.DEFAULT_MAX_STEP, clock.nanoTime());
    floor = config.floor(Long.MAX_VALUE);
    fetched = new AtomicReference<>(new Fetched(List.of(), floor));
    client = new CounterClient(key, stores, platform);
    durable = new DurableCounter(key, client);
    fetchJob = client.newFetchJob(() -> fetchIfNeeded(this::nextSize));
  }

  @Override
  public long nextId() {
    Run run = current.get();
    long index;
    while ((index = run.next()) == Run.NONE) {
      run = advance(run, 1);
    }
    return stride.numberAt(index);
  }

  @Override
  public long[] nextIds(int count) {
    long[] ids = Checks.newBatch(count);
    Run run = current.get();
    for (int filled = 0; (filled = run.drainTo(ids, filled)) < count; ) {
      run = advance(run, count - filled);
    }
    if (stride.width() > 1) {
      Arrays.setAll(ids, i -> stride.numberAt(ids[i]));
    }
    return ids;
  }

  @Override
  public long poll() {
    long index = current.get().next();
    return index == Run.NONE ? Run.NONE : stride.numberAt(index);
  }

  /** Returns the run after a spent one, waiting for a fetch if need be. */
  private Run advance(Run spent, int wanted) {
    Wait wait = null;
    while (current.get() == spent) {
      Fetched held = fetched();
      Run next = held.after(spent);
      if (next != null) {
        if (current.replace(spent, next) && held.after(next) == null) {
          requestFetch();
        }
        break;
      }
      if (held.highest() == Long.MAX_VALUE) {
        throw client.exhausted();
      }
      if (wait == null) {
        wait = client.callerWait();
        demand.addAndGet(wanted);
      }
      requestFetch();
      client.pauseFor(client.durableHealth(), wait);
    }
    return current.get();
  }

  /** A retry that is already planned keeps its time, so that callers cannot undo the back-off. */
  private void requestFetch() {
    if (!fetchJob.isPending()) {
      fetchJob.runAfter(0);
    }
  }

  private long nextSize() {
    // A retry must not take the outage for a fall in demand.
    boolean retry = client.durableHealth().cause() != null;
    long size = retry ? step.current() : step.next(current.issued(), clock.nanoTime());
    return Math.max(size, demand.getAndSet(0));
  }

  private void fetchIfNeeded(LongSupplier size) {
    Fetched before = fetched();
    if (before.after(current.get()) != null || before.highest() == Long.MAX_VALUE) {
      return;
    }
    long count = size.getAsLong() * stride.width();
    CounterRange range = durable.fetchAndClaim(floor, count, client.backgroundWait());
    long below = stride.indexUpTo(range.after());
    long last = stride.indexUpTo(range.last());
    long tenth = below + (last - below) / 10;
    List<Run> runs =
        Stream.of(new Run(below + 1, tenth, true), new Run(tenth + 1, last, true))
            .filter(run -> run.remaining() > 0)
            .toList();
    fetched.compareAndSet(before, new Fetched(runs, range.last()));
  }

  private Fetched fetched() {
    return Objects.requireNonNull(fetched.get());
  }

  @Override
  public IdFormat format() {
    return format;
  }

  @Override
  public CounterStatus status() {
    Run run = current.get();
    Fetched held = fetched();
    long reserve =
        run.remaining()
            + held.runs().stream()
                .filter(next -> next.isAbove(run))
                .mapToLong(Run::remaining)
                .sum();
    boolean canFetch = client.durableHealth().cause() == null && held.highest() != Long.MAX_VALUE;
    return client.status("segment", reserve > 0 || canFetch, current.issued(), reserve);
  }

  @Override
  public void start() {
    client.start(() -> fetchIfNeeded(step::current), durable::repair);
  }

  /** Ends only the regular check. Shutdown code may still need a fetch. */
  @Override
  public void stop() {
    client.stop();
  }

  @Override
  public void forget() {
    // The fetched runs go first, so that no caller can install one of them afterwards.
    fetched.updateAndGet(held -> new Fetched(List.of(), held.highest()));
    current.discard();
  }
}
