package io.idgen.testing;

import io.idgen.counter.CounterRange;
import io.idgen.counter.SequenceStore;
import io.idgen.support.StoreKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;

/** One master. It passes the same contract as the scripts that it stands for. */
public final class FakeSequenceServer implements SequenceStore {

  /** A rule that the stores can break, to show that tests notice. */
  public enum Sabotage {
    NONE,
    /** Goes on counting in a copy that it took over from another master. */
    KEEPS_GENERATION,
    /** Installs a range that was fetched for an earlier generation. */
    NO_GENERATION_CHECK,
    /** Raises the end of its range instead of jumping to the new one. */
    ONLY_RAISES_CEILING,
    /** Counts although it cannot tell that it is a copy. */
    COUNTS_WITHOUT_VOUCHING,
    /** Gives numbers that the client's own durable store has not reached. */
    IGNORES_THE_LIMIT,
    /** Gives numbers before the client's own durable store has granted a range. */
    SHARES_A_RANGE_WITH_ANY_STORE,
    /** Is no second record of claimed ranges. */
    KEEPS_NO_MARK,
    /** Keeps the mark, but refuses no range below it. */
    GRANTS_EVERY_CLAIM,
    /** Ignores the repair of its mark from the durable store. */
    MARK_IS_NOT_RAISED,
    /** The durable store ignores its repair from the mark. */
    DATABASE_IS_NOT_RAISED
  }

  private static final class Hash {
    String generation = "";
    long value;
    long inherited;
    long end;
    long claimed;
    String fetcher = "";
    long fetchUntil;
    final Set<String> stores = new HashSet<>();
    final List<CounterRange> unclaimed = new ArrayList<>();

    long mark() {
      return Math.max(end, claimed);
    }
  }

  private final Map<String, Hash> hashes = new HashMap<>();
  private final LongSupplier clock;
  private final Sabotage sabotage;
  private final String replid;
  private boolean vouches = true;

  public FakeSequenceServer(String replid, LongSupplier clock, Sabotage sabotage) {
    this.replid = replid;
    this.clock = clock;
    this.sabotage = sabotage;
  }

  /** Sets whether it can tell that it is a copy, and returns it. */
  public FakeSequenceServer vouching(boolean vouches) {
    this.vouches = vouches;
    return this;
  }

  /** Returns another server that holds what this one holds now. */
  public FakeSequenceServer copy(String otherReplid) {
    FakeSequenceServer copy =
        new FakeSequenceServer(otherReplid, clock, sabotage).vouching(vouches);
    hashes.forEach((name, hash) -> {
      Hash same = new Hash();
      same.generation = sabotage == Sabotage.KEEPS_GENERATION || !vouches ? hash.generation : "";
      same.value = hash.value;
      same.end = hash.end;
      same.claimed = hash.claimed;
      same.stores.addAll(hash.stores);
      same.unclaimed.addAll(hash.unclaimed);
      copy.hashes.put(name, same);
    });
    return copy;
  }

  @Override
  public Reply take(
      StoreKey counter,
      long floor,
      long width,
      long limit,
      long lowWater,
      Client client,
      boolean canFetch) {
    if (!vouches && sabotage != Sabotage.COUNTS_WITHOUT_VOUCHING) {
      return null;
    }
    Hash hash = hashOf(counter);
    if (hash.generation.isEmpty()) {
      hash.generation = replid;
      hash.inherited = hash.value;
      hash.value = hash.end;
      hash.stores.clear();
    }
    long after = Math.max(hash.value, floor);
    long left = hash.end - after;
    boolean fits = left > 0 && left >= width && lists(hash, client);
    boolean taken = fits && (limit - after >= width || sabotage == Sabotage.IGNORES_THE_LIMIT);
    hash.value = taken ? after + width : after;
    boolean low = canFetch && (!fits || left - width < lowWater);
    if (low && hash.fetchUntil <= clock.getAsLong()) {
      hash.fetcher = client.id();
      hash.fetchUntil = clock.getAsLong() + FETCH_TURN_MILLIS;
    }
    boolean fetch = low && hash.fetcher.equals(client.id());
    return new Reply(hash.generation, hash.inherited, taken, after, hash.end, hash.mark(), fetch);
  }

  @Override
  public void install(StoreKey counter, String seen, CounterRange range, Client client) {
    Hash hash = hashOf(counter);
    boolean current = seen.equals(hash.generation) || sabotage == Sabotage.NO_GENERATION_CHECK;
    if (current && range.after() >= hash.end && claim(counter, range).granted()) {
      if ((range.after() != hash.end || !lists(hash, client))
          && (sabotage != Sabotage.ONLY_RAISES_CEILING || hash.value == hash.end)) {
        hash.value = Math.max(hash.value, range.after());
      }
      hash.end = range.last();
      hash.fetchUntil = 0;
      hash.stores.add(client.store());
    }
  }

  @Override
  public Claim claim(StoreKey counter, CounterRange range) {
    Hash hash = hashOf(counter);
    long mark = hash.mark();
    boolean onlyRaises = range.size() == 0;
    if (sabotage == Sabotage.KEEPS_NO_MARK
        || (onlyRaises && (range.last() <= mark || sabotage == Sabotage.MARK_IS_NOT_RAISED))) {
      return new Claim(true, mark);
    }
    boolean granted = range.after() >= mark || sabotage == Sabotage.GRANTS_EVERY_CLAIM;
    for (CounterRange passed : List.copyOf(hash.unclaimed)) {
      if (passed.after() <= range.after() && range.last() <= passed.last()) {
        granted = true;
        hash.unclaimed.remove(passed);
        hash.unclaimed.add(new CounterRange(passed.after(), range.after()));
        hash.unclaimed.add(new CounterRange(range.last(), passed.last()));
      }
    }
    if (!granted) {
      return new Claim(false, mark);
    }
    hash.unclaimed.add(new CounterRange(mark, range.after()));
    hash.unclaimed.removeIf(passed -> passed.size() <= 0);
    hash.claimed = Math.max(mark, range.last());
    return new Claim(true, mark);
  }

  private boolean lists(Hash hash, Client client) {
    return hash.stores.contains(client.store())
        || sabotage == Sabotage.SHARES_A_RANGE_WITH_ANY_STORE;
  }

  private Hash hashOf(StoreKey counter) {
    return hashes.computeIfAbsent(counter.name(), name -> new Hash());
  }
}
