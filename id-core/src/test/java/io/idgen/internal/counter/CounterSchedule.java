package io.idgen.internal.counter;

import io.idgen.IdSetupException;
import io.idgen.IdUnavailableException;
import io.idgen.counter.CounterRange;
import io.idgen.counter.CounterStore;
import io.idgen.counter.SequenceStore;
import io.idgen.support.StoreKey;
import io.idgen.testing.CounterSetup;
import io.idgen.testing.FakeDatabase;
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
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * One seeded history of real sequences, serials or segments, with wipes, rollbacks, failovers that
 * leave a deposed master serving some clients, and lost, late and replayed commands on both stores.
 * Some have a Redis that cannot vouch for its memory, and some a database that can only advance.
 */
final class CounterSchedule {

  static final String REPEAT = "was given twice";
  static final String DISORDER = "is below one that was returned before its call began";

  private enum Kind {
    SEQUENCE,
    SERIAL,
    SEGMENT
  }

  /** Which stores lose data. */
  enum Losing {
    /** Redis does, at any time, and both networks fail. */
    REDIS,
    /**
     * The same with one master, and two services with a database each have a counter of one name.
     */
    REDIS_UNDER_TWO_SERVICES,
    /** The database does, at any time, and its network fails. Redis is at most slow. */
    DATABASE,
    /** Both do, with some quiet seconds in between and some instance running. */
    EACH_IN_TURN
  }

  /** Instances that share a database, and what they have given. */
  private static final class Service {
    final FakeDatabase database = new FakeDatabase();
    final Set<Long> given = new HashSet<>();
    long highestReturned;
  }

  private final class Instance implements SequenceStore {
    final Service service = services.get(random.nextInt(services.size()));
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
    public Reply take(
        StoreKey counter,
        long floor,
        long width,
        long limit,
        long lowWater,
        Client client,
        boolean canFetch) {
      boolean[] deposed = {false};
      Reply reply =
          toRedis.send(() -> {
            deposed[0] = stuckOn != null;
            return server().take(counter, floor, width, limit, lowWater, client, canFetch);
          });
      if (width > 0) {
        servedByDeposed = deposed[0] && reply != null;
      }
      return reply;
    }

    @Override
    public void install(StoreKey counter, String generation, CounterRange range, Client client) {
      toRedis.send(() -> {
        server().install(counter, generation, range, client);
        return range;
      });
    }

    @Override
    public Claim claim(StoreKey counter, CounterRange range) {
      if (losing == Losing.DATABASE && random.nextInt(4) == 0) {
        meanwhile();
      }
      return toRedis.send(() -> server().claim(counter, range));
    }

    CounterStore durable() {
      FakeDatabase database = service.database;
      return new CounterStore() {
        @Override
        public CounterRange advance(StoreKey key, long floor, long count) {
          return toDatabase.send(() -> database.advance(key, floor, count));
        }

        @Override
        public OptionalLong raise(StoreKey key, long floor) {
          long raisedTo = sabotage == Sabotage.DATABASE_IS_NOT_RAISED ? 0 : floor;
          return onlyAdvances
              ? OptionalLong.empty()
              : toDatabase.send(() -> database.raise(key, raisedTo));
        }
      };
    }
  }

  private final FakeWorld world;
  private final RandomGenerator random;
  private final Sabotage sabotage;
  private final Kind kind;
  private final int stride;
  private final Losing losing;
  private final boolean vouches;
  private final boolean onlyAdvances;
  private final List<Service> services;
  private final List<Instance> instances = new ArrayList<>();
  private FakeSequenceServer master;
  private FakeSequenceServer snapshot;
  private int servers;
  private int depth;

  private CounterSchedule(long seed, Losing losing, Sabotage sabotage) {
    this.losing = losing;
    this.sabotage = sabotage;
    world = new FakeWorld(seed);
    random = world.random();
    kind = Kind.values()[random.nextInt(Kind.values().length)];
    stride = random.nextBoolean() ? 1 : 5;
    vouches = random.nextInt(4) > 0;
    // Such a database is repaired only by a fetch, so it cannot wait for the next loss unused.
    onlyAdvances = losing != Losing.EACH_IN_TURN && random.nextInt(4) == 0;
    services =
        Stream.generate(Service::new)
            .limit(losing == Losing.REDIS_UNDER_TWO_SERVICES ? 2 : 1)
            .toList();
    master = emptyServer();
    snapshot = emptyServer();
  }

  static void run(long seed, Losing losing, Sabotage sabotage) {
    CounterSchedule schedule = new CounterSchedule(seed, losing, sabotage);
    for (int i = 0; i < 120; i++) {
      schedule.act();
    }
    schedule.healAndCheck();
  }

  private FakeSequenceServer emptyServer() {
    return new FakeSequenceServer("r" + servers++, world::millis, sabotage).vouching(vouches);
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
      loseData();
    } else {
      Instance instance = instances.get(random.nextInt(instances.size()));
      if (choice < 90) {
        draw(instance);
      } else {
        trouble(instance);
      }
    }
  }

  private void loseData() {
    switch (losing) {
      case REDIS -> troubleRedis(4);
      case REDIS_UNDER_TWO_SERVICES -> troubleRedis(3);
      case DATABASE -> troubleDatabase();
      case EACH_IN_TURN -> {
        if (random.nextBoolean()) {
          troubleRedis(3);
        } else {
          troubleDatabase();
        }
        if (random.nextBoolean()) {
          instances.forEach(instance -> instance.process.freeze());
          instances.clear();
          join();
        }
        world.passMillis(6_000);
      }
    }
  }

  private void troubleDatabase() {
    FakeDatabase database = services.get(0).database;
    if (random.nextBoolean()) {
      database.keepUpToHere();
    } else {
      database.loseTheRest();
    }
  }

  private boolean redisFails() {
    return losing == Losing.REDIS || losing == Losing.REDIS_UNDER_TWO_SERVICES;
  }

  private void troubleRedis(int ways) {
    switch (random.nextInt(ways)) {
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
    switch (random.nextInt(redisFails() ? 6 : losing == Losing.DATABASE ? 2 : 1)) {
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
    instance.toRedis.faultPercent(redisFails() ? random.nextInt(3) * 8 : 0);
    instance.toDatabase.faultPercent(losing == Losing.EACH_IN_TURN ? 0 : random.nextInt(3) * 20);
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
    CounterStores stores = new CounterStores(instance.durable(), instance);
    switch (kind) {
      case SEQUENCE -> {
        var sequence = settings.sequence(stores, instance.process);
        return () -> sequence.nextIds(1 + random.nextInt(3));
      }
      case SEGMENT -> {
        var segment = settings.segment(stores, instance.process);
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
    Service service = instance.service;
    long highestAtStart = service.highestReturned;
    instance.busy = true;
    try {
      for (long number : instance.draw.get()) {
        check(service.given.add(number), number, REPEAT);
        check(number > instance.last, number, "went down within a process");
        check(number % stride == 1 % stride, number, "belongs to another site");
        instance.last = number;
        if (kind != Kind.SEGMENT && !instance.servedByDeposed) {
          check(number > highestAtStart, number, DISORDER);
          service.highestReturned = Math.max(service.highestReturned, number);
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
