package io.idgen.internal.counter;

import io.idgen.IdSetupException;
import io.idgen.IdUnavailableException;
import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.counter.MemoryCounterStore;
import io.idgen.counter.SequenceStore;
import io.idgen.support.StoreKey;
import io.idgen.testing.CounterSetup;
import io.idgen.testing.FakeNetwork;
import io.idgen.testing.FakeSequenceServer;
import io.idgen.testing.FakeSequenceServer.Sabotage;
import io.idgen.testing.FakeWorld;
import io.idgen.testing.FakeWorld.FakeProcess;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * One seeded history of real sequences, serials or segments, with wipes, rollbacks, failovers that
 * leave a deposed master serving some clients, and lost, late and replayed commands on both stores.
 */
final class CounterSchedule {

  static final String REPEAT = "was given twice";
  static final String DISORDER = "is below one that was returned before its call began";

  private enum Kind {
    SEQUENCE,
    SERIAL,
    SEGMENT
  }

  private final class Instance implements SequenceStore {
    final FakeProcess process = world.newProcess();
    final FakeNetwork toRedis = new FakeNetwork(world, CounterSchedule.this::meanwhile);
    final FakeNetwork toDatabase = new FakeNetwork(world, CounterSchedule.this::meanwhile);
    FakeSequenceServer stuckOn;
    boolean servedByDeposed;
    Supplier<long[]> draw;
    long last;
    boolean busy;

    private FakeSequenceServer server() {
      return stuckOn != null ? stuckOn : master;
    }

    @Override
    public SequenceStore.Reply take(
        StoreKey counter, long floor, long width, long lowWater, String client, boolean canFetch) {
      boolean[] deposed = {false};
      SequenceStore.Reply reply =
          toRedis.send(
              () -> {
                deposed[0] = stuckOn != null;
                return server().take(counter, floor, width, lowWater, client, canFetch);
              });
      servedByDeposed = deposed[0];
      return reply;
    }

    @Override
    public void install(StoreKey counter, String generation, CounterRange range) {
      toRedis.send(
          () -> {
            server().install(counter, generation, range);
            return range;
          });
    }
  }

  private final FakeWorld world;
  private final RandomGenerator random;
  private final Sabotage sabotage;
  private final Kind kind;
  private final int stride;
  private final CounterStore database = new MemoryCounterStore();
  private final List<Instance> instances = new ArrayList<>();
  private final Set<Long> given = new HashSet<>();
  private FakeSequenceServer master;
  private FakeSequenceServer snapshot;
  private long highestReturned;
  private int servers;
  private int depth;

  private CounterSchedule(long seed, Sabotage sabotage) {
    this.sabotage = sabotage;
    world = new FakeWorld(seed);
    random = world.random();
    kind = Kind.values()[random.nextInt(Kind.values().length)];
    stride = random.nextBoolean() ? 1 : 5;
    master = emptyServer();
    snapshot = emptyServer();
  }

  static void run(long seed, Sabotage sabotage) {
    CounterSchedule schedule = new CounterSchedule(seed, sabotage);
    for (int i = 0; i < 120; i++) {
      schedule.act();
    }
    schedule.healAndCheck();
  }

  private FakeSequenceServer emptyServer() {
    return new FakeSequenceServer("r" + servers++, world::millis, sabotage);
  }

  private void meanwhile() {
    if (depth < 1) {
      depth++;
      for (int i = random.nextInt(8); i > 0; i--) {
        act();
      }
      depth--;
    }
  }

  private void act() {
    int choice = random.nextInt(100);
    if (choice < 12) {
      world.passMillis(random.nextInt(3) == 0 ? random.nextInt(4_000) : 1);
    } else if (choice < 20 || instances.isEmpty()) {
      join();
    } else if (choice < 30) {
      troubleRedis();
    } else {
      Instance instance = instances.get(random.nextInt(instances.size()));
      if (choice < 90) {
        draw(instance);
      } else {
        trouble(instance);
      }
    }
  }

  private void troubleRedis() {
    switch (random.nextInt(4)) {
      case 0 -> master = emptyServer();
      case 1 -> snapshot = master.copy("r" + servers++);
      case 2 -> master = snapshot.copy("r" + servers++);
      default -> {
        instances.stream().filter(i -> random.nextBoolean()).forEach(i -> i.stuckOn = master);
        master = (random.nextBoolean() ? master : snapshot).copy("r" + servers++);
      }
    }
  }

  private void trouble(Instance instance) {
    switch (random.nextInt(6)) {
      case 0 -> {
        instance.process.freeze();
        instances.remove(instance);
      }
      case 1 -> instance.toDatabase.cut(random.nextInt(3) == 0);
      case 2 -> instance.toRedis.cut(random.nextInt(3) == 0);
      case 3 -> instance.process.stepWallClock(random.nextInt(-5_000, 5_000));
      case 4 -> instance.process.injectErrors(random.nextInt(12), 1 + random.nextInt(3));
      default -> instance.stuckOn = null;
    }
  }

  private void join() {
    if (instances.size() >= 4) {
      return;
    }
    Instance instance = new Instance();
    instance.toRedis.faultPercent(random.nextInt(3) * 8);
    instance.toDatabase.faultPercent(random.nextInt(3) * 20);
    try {
      instance.draw = start(instance);
      instances.add(instance);
    } catch (IdSetupException unreachable) {
      instance.process.freeze();
    }
  }

  private Supplier<long[]> start(Instance instance) {
    CounterSetup settings =
        new CounterSetup(new StoreKey("sim", "n")).steps(4L, 16L).offsetAndStride(1, stride);
    CounterStore durable =
        (key, floor, count) -> instance.toDatabase.send(() -> database.advance(key, floor, count));
    CounterStores stores = new CounterStores(durable, instance);
    switch (kind) {
      case SEQUENCE -> {
        var sequence = settings.sequence(stores, instance.process);
        return () -> sequence.nextIds(1 + random.nextInt(3));
      }
      case SEGMENT -> {
        var segment = settings.segment(durable, instance.process);
        segment.start();
        return () -> segment.nextIds(1 + random.nextInt(9));
      }
      default -> {
        var serial =
            settings
                .written("", "yyMMddHHmmss", 6, ZoneOffset.UTC, false)
                .serial(
                    () -> Instant.ofEpochMilli(instance.process.wallMillis()),
                    stores,
                    instance.process);
        return () -> new long[] {Long.parseLong(serial.next())};
      }
    }
  }

  private boolean draw(Instance instance) {
    if (instance.busy) {
      return false;
    }
    long highestAtStart = highestReturned;
    instance.busy = true;
    try {
      for (long number : instance.draw.get()) {
        check(given.add(number), number, REPEAT);
        check(number > instance.last, number, "went down within a process");
        check(number % stride == 1 % stride, number, "belongs to another site");
        instance.last = number;
        if (kind != Kind.SEGMENT && !instance.servedByDeposed) {
          check(number > highestAtStart, number, DISORDER);
          highestReturned = Math.max(highestReturned, number);
        }
      }
      return true;
    } catch (IdUnavailableException | FakeWorld.InjectedError e) {
      return false;
    } finally {
      instance.busy = false;
    }
  }

  private void healAndCheck() {
    depth = Integer.MAX_VALUE;
    for (Instance instance : instances) {
      instance.stuckOn = null;
      instance.process.injectErrors(0, 0);
      for (FakeNetwork network : List.of(instance.toRedis, instance.toDatabase)) {
        network.cut(false);
        network.faultPercent(0);
      }
    }
    world.passMillis(20_000);
    instances.forEach(instance -> check(draw(instance), instance.last, "was the last for good"));
  }

  private static void check(boolean holds, long number, String otherwise) {
    if (!holds) {
      throw new AssertionError(number + " " + otherwise);
    }
  }
}
