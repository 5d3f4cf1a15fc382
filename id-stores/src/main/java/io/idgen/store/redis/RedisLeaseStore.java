package io.idgen.store.redis;

import io.idgen.lease.LeaseStore;
import io.idgen.lease.PoolState;
import io.idgen.lease.SlotChange;
import io.idgen.lease.SlotRecord;
import io.idgen.support.StoreKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import org.springframework.data.redis.core.script.RedisScript;

/**
 * Keeps a pool in one hash without a TTL, so that Redis loses all of it or none. Its fields are
 * {@code since}, {@code replid}, {@code cursor}, and each slot's number.
 */
final class RedisLeaseStore implements LeaseStore {

  private static final RedisScript<String> READ = RedisScripts.load("lease-read");
  private static final RedisScript<String> CURSOR = RedisScripts.load("lease-cursor");
  private static final RedisScript<String> WRITE = RedisScripts.load("lease-write");

  private final RedisScripts scripts;

  RedisLeaseStore(RedisScripts scripts) {
    this.scripts = scripts;
  }

  @Override
  public PoolState read(StoreKey pool, Set<Integer> slots, long latestBelievable) {
    List<String> arguments = new ArrayList<>();
    arguments.add(Long.toString(latestBelievable));
    arguments.add(Integer.toString(ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE)));
    slots.forEach(slot -> arguments.add(slot.toString()));
    List<String> lines = scripts.run(READ, key(pool), arguments).lines().toList();
    Map<Integer, SlotRecord> records = new HashMap<>();
    for (int i = 2; i < lines.size(); i += 2) {
      records.put(Integer.valueOf(lines.get(i)), SlotRecord.decode(lines.get(i + 1)));
    }
    return new PoolState(Long.parseLong(lines.get(0)), Long.parseLong(lines.get(1)), records);
  }

  @Override
  public long nextCursor(StoreKey pool) {
    return Long.parseLong(scripts.run(CURSOR, key(pool), List.of()));
  }

  @Override
  public Set<Integer> compareAndSet(StoreKey pool, long since, List<SlotChange> changes) {
    List<String> arguments = new ArrayList<>();
    arguments.add(Long.toString(since));
    for (SlotChange change : changes) {
      arguments.add(Integer.toString(change.slot()));
      arguments.add(change.expected() == null ? "none" : change.expected().encode());
      arguments.add(change.replacement().encode());
    }
    return scripts
        .run(WRITE, key(pool), arguments)
        .lines()
        .skip(1)
        .map(Integer::valueOf)
        .collect(Collectors.toSet());
  }

  @Override
  public String name() {
    return "Redis";
  }

  private static String key(StoreKey pool) {
    return "idgen:lease:" + pool.encoded();
  }
}
