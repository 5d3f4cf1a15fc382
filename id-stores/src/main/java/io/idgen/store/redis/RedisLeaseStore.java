package io.idgen.store.redis;

import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolState;
import io.idgen.lease.SlotChange;
import io.idgen.lease.SlotRecord;
import io.idgen.store.redis.RedisScripts.Script;
import io.idgen.support.StoreKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Keeps a pool in one hash without a TTL, so that Redis loses all of it or none. Its fields are
 * {@code since}, {@code replid}, {@code cursor}, and each slot's number. The hash stands in each of
 * the {@link LeaseDatabases}, and one script reads or writes all of them.
 */
final class RedisLeaseStore implements LeaseStore {

  /** A script in two forms, because a proxy may refuse one that so much as contains SELECT. */
  private record PoolScript(Script inOwn, Script inListed) {
    PoolScript(String name) {
      this(
          RedisScripts.load("own-database", "lease-pool", name),
          RedisScripts.load("listed-databases", "lease-pool", name));
    }
  }

  private static final PoolScript READ = new PoolScript("lease-read");
  private static final PoolScript CURSOR = new PoolScript("lease-cursor");
  private static final PoolScript WRITE = new PoolScript("lease-write");
  private static final String UNKNOWN = "-";

  private final RedisScripts scripts;
  private final LeaseDatabases databases;

  /** After a reading that was vouched for, a server that cannot vouch must refuse the write. */
  private volatile boolean lastVouched;

  RedisLeaseStore(RedisScripts scripts, LeaseDatabases databases) {
    this.scripts = scripts;
    this.databases = databases;
  }

  @Override
  public PoolState read(StoreKey pool, Set<Integer> slots, long latestBelievable) {
    return read(pool, slots, latestBelievable, "");
  }

  /** A script that has no clock needs a second call, with the time, to start a new memory. */
  private PoolState read(StoreKey pool, Set<Integer> slots, long latestBelievable, String time) {
    int cursor = ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
    List<Object> arguments = new ArrayList<>(List.of(latestBelievable, cursor, time));
    arguments.addAll(slots);
    List<String> lines = run(READ, pool, arguments).lines().toList();

    // The lease rules need a time that is not from before the records were read.
    long now = lines.get(0).equals(UNKNOWN) ? scripts.time() : Long.parseLong(lines.get(0));
    boolean vouched = Boolean.parseBoolean(lines.get(1));
    lastVouched = vouched;
    if (now > latestBelievable) {
      return new PoolState(now, now, Map.of(), vouched);
    }
    if (lines.get(2).equals(UNKNOWN)) {
      return read(pool, slots, latestBelievable, Long.toString(now));
    }
    Map<Integer, SlotRecord> records = new HashMap<>();
    for (int i = 3; i < lines.size(); i += 2) {
      records.put(Integer.valueOf(lines.get(i)), SlotRecord.decode(lines.get(i + 1)));
    }
    return new PoolState(now, Long.parseLong(lines.get(2)), records, vouched);
  }

  @Override
  public long nextCursor(StoreKey pool) {
    return Long.parseLong(run(CURSOR, pool, List.of()));
  }

  @Override
  public Set<Integer> compareAndSet(StoreKey pool, long since, List<SlotChange> changes) {
    List<Object> arguments = new ArrayList<>(List.of(since, lastVouched));
    for (SlotChange change : changes) {
      arguments.add(change.slot());
      arguments.add(change.expected() == null ? "none" : change.expected().encode());
      arguments.add(change.replacement().encode());
    }
    return run(WRITE, pool, arguments)
        .lines()
        .skip(1)
        .map(Integer::valueOf)
        .collect(Collectors.toSet());
  }

  @Override
  public String name() {
    return "Redis";
  }

  private String run(PoolScript script, StoreKey pool, List<?> arguments) {
    String key = "idgen:lease:" + pool.encoded();
    String list = databases.list(key);
    return scripts.run(
        list.equals(LeaseDatabases.OWN) ? script.inOwn() : script.inListed(),
        key,
        Stream.concat(Stream.of(list), arguments.stream()).toList());
  }
}
