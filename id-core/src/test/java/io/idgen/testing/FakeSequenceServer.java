package io.idgen.testing;

import io.idgen.counter.CounterRange;
import io.idgen.counter.SequenceStore;
import io.idgen.support.StoreKey;
import java.util.function.LongSupplier;

/** One master with one counter. It passes the same contract as the scripts that it stands for. */
public final class FakeSequenceServer implements SequenceStore {

  /** A rule that the server can break, to show that tests notice. */
  public enum Sabotage {
    NONE,
    /** Goes on counting in a copy that it took over from another master. */
    KEEPS_GENERATION,
    /** Installs a range that was fetched for an earlier generation. */
    NO_GENERATION_CHECK,
    /** Raises the end of its range instead of jumping to the new one. */
    ONLY_RAISES_CEILING
  }

  private final LongSupplier clock;
  private final Sabotage sabotage;
  private final String replid;
  private String generation = "";
  private long value;
  private long end;
  private String fetcher = "";
  private long fetchUntil;

  public FakeSequenceServer(String replid, LongSupplier clock, Sabotage sabotage) {
    this.replid = replid;
    this.clock = clock;
    this.sabotage = sabotage;
  }

  /** Returns another server that holds what this one holds now. */
  public FakeSequenceServer copy(String otherReplid) {
    FakeSequenceServer copy = new FakeSequenceServer(otherReplid, clock, sabotage);
    copy.generation = sabotage == Sabotage.KEEPS_GENERATION ? generation : "";
    copy.value = value;
    copy.end = end;
    return copy;
  }

  @Override
  public SequenceStore.Reply take(
      StoreKey counter, long floor, long width, long lowWater, String client, boolean canFetch) {
    if (generation.isEmpty()) {
      generation = replid;
      value = end;
    }
    long after = Math.max(value, floor);
    long left = end - after;
    boolean taken = left > 0 && left >= width;
    value = taken ? after + width : after;
    boolean low = canFetch && (!taken || left - width < lowWater);
    if (low && fetchUntil <= clock.getAsLong()) {
      fetcher = client;
      fetchUntil = clock.getAsLong() + FETCH_TURN_MILLIS;
    }
    return new SequenceStore.Reply(generation, taken, after, end, low && fetcher.equals(client));
  }

  @Override
  public void install(StoreKey counter, String seen, CounterRange range) {
    boolean current = seen.equals(generation) || sabotage == Sabotage.NO_GENERATION_CHECK;
    if (current && range.after() >= end) {
      if (range.after() != end && (sabotage != Sabotage.ONLY_RAISES_CEILING || value == end)) {
        value = Math.max(value, range.after());
      }
      end = range.last();
      fetchUntil = 0;
    }
  }
}
