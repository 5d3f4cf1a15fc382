package io.idgen.internal.snowflake;

import static io.idgen.internal.lease.Grants.RESERVE_TICKS;

import io.idgen.IdSetupException;
import io.idgen.IdUnavailableException;
import io.idgen.snowflake.SnowflakeGenerator;
import io.idgen.support.StoreKey;
import io.idgen.testing.FakeLeaseServer;
import io.idgen.testing.FakeLeaseServer.Sabotage;
import io.idgen.testing.FakeNetwork;
import io.idgen.testing.FakeWorld;
import io.idgen.testing.FakeWorld.FakeProcess;
import io.idgen.testing.SnowflakeSetup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * One seeded history of real generators in a pool of 1 to 8 slots, with everything going wrong.
 *
 * <p>It is stricter than comparing IDs: no two instances may write the same tick of the same slot.
 */
final class Schedule {

  static final String COLLISION = "the same tick and slot";

  private static final int SEQUENCE_BITS = 1;
  private static final int PER_TICK = 1 << SEQUENCE_BITS;
  private static final int MOST_INSTANCES = 6;
  private static final long DAY = 86_400_000;

  private final class Instance {
    final FakeProcess process = world.newProcess();
    final FakeNetwork network = new FakeNetwork(world, Schedule.this::meanwhile);
    final LeasedSnowflake generator =
        new SnowflakeSetup(new StoreKey("sim", "pool"))
            .bits(0, workerBits, SEQUENCE_BITS)
            .build(server.over(network), process);
    long lastId = -1;
    long reserveAfterLastCall;
    boolean busy;
  }

  private final FakeWorld world;
  private final RandomGenerator random;
  private final FakeLeaseServer server;
  private final int workerBits;
  private final int faultPercent;
  private final List<Instance> instances = new ArrayList<>();
  private final Map<Long, Instance> writers = new HashMap<>();
  private int depth;

  private Schedule(long seed, Sabotage sabotage, boolean vouches) {
    world = new FakeWorld(seed);
    random = world.random();
    server = new FakeLeaseServer(world, sabotage);
    if (!vouches) {
      server.neverNoticeLosses();
    }
    workerBits = Math.max(0, random.nextInt(5) - 1);
    faultPercent = random.nextInt(4) * 5;
  }

  static void run(long seed, Sabotage sabotage, boolean vouches) {
    Schedule schedule = new Schedule(seed, sabotage, vouches);
    schedule.join();
    for (int i = 0; i < 50; i++) {
      schedule.act();
    }
    schedule.healAndCheck();
  }

  /** What happens while a command, its reply or a caller is held up. */
  private void meanwhile() {
    if (depth < 1) {
      depth++;
      for (int i = random.nextInt(6); i > 0; i--) {
        act();
      }
      depth--;
    }
  }

  private void act() {
    int choice = random.nextInt(100);
    if (choice < 22) {
      world.passMillis(random.nextInt(4) == 0 ? random.nextInt(13_000) : random.nextInt(900));
    } else if (choice < 34) {
      join();
    } else if (choice < 48) {
      troubleTheStore();
    } else if (!instances.isEmpty()) {
      Instance instance = instances.get(random.nextInt(instances.size()));
      if (choice < 80) {
        draw(instance, random.nextBoolean() ? 1 : 1 + random.nextInt(120));
      } else {
        trouble(instance);
      }
    }
  }

  private void troubleTheStore() {
    switch (random.nextInt(9)) {
      case 0, 1 -> server.wipe();
      case 2 -> server.rollBack();
      case 3 -> server.snapshot();
      case 4 -> server.stepClock(random.nextInt(-4_000, 4_000));
      case 5 -> {
        server.stepClock(-2_000);
        server.wipe();
      }
      case 6 -> server.stepClock(random.nextInt(4) == 0 ? 400 * DAY : random.nextInt(-60_000, 0));
      case 7 -> jumpForAMoment();
      default -> server.mendClock();
    }
  }

  /** The store's clock is four minutes fast for 3 s, and no running instance may follow it. */
  private void jumpForAMoment() {
    if (depth > 0 || Math.abs(server.now() - world.millis()) > 1_000) {
      return;
    }
    if (instances.stream().anyMatch(one -> one.process.wallMillis() != world.millis())) {
      return;
    }
    depth = Integer.MAX_VALUE;
    instances.forEach(instance -> instance.network.faultPercent(0));
    world.passMillis(1_100);
    server.stepClock(240_000);
    world.passMillis(3_000);
    for (Instance instance : instances) {
      check(instance.generator.storeClock().millis() < world.millis() + 120_000, "followed a jump");
      instance.network.faultPercent(faultPercent);
    }
    server.stepClock(-240_000);
    depth = 0;
  }

  private void trouble(Instance instance) {
    switch (random.nextInt(10)) {
      case 0 -> {
        instance.process.freeze();
        instances.remove(instance);
      }
      case 1 -> instance.process.freeze();
      case 2 -> instance.process.thaw();
      case 3 -> instance.network.cut(true);
      case 4 -> instance.network.cut(false);
      case 5 -> instance.process.stepWallClock(random.nextLong(-DAY, DAY));
      case 6 -> restart(instance);
      case 7 -> spendAll(instance);
      case 8 -> injectErrors(instance);
      default -> draw(instance, 1);
    }
  }

  /** Lets errors strike a burst of calls, and the renewals and timers that run meanwhile. */
  private void injectErrors(Instance instance) {
    if (instance.busy || depth > 0) {
      return;
    }
    depth = Integer.MAX_VALUE;
    instance.process.injectErrors(random.nextInt(12), 1 + random.nextInt(3));
    try {
      if (random.nextBoolean()) {
        record(instance, instance.generator.nextIds(1 + random.nextInt(8)));
      }
    } catch (FakeWorld.InjectedError | IdUnavailableException e) {
      // That call has failed. What matters is that later ones do not.
    }
    instance.process.injectErrors(0, 0);
    instance.reserveAfterLastCall = instance.generator.status().reserveIds();
    instance.process.injectErrors(random.nextInt(12), random.nextInt(3));
    world.passMillis(random.nextInt(1_500));
    instance.process.injectErrors(0, 0);
    depth = 0;
  }

  private void record(Instance instance, long[] ids) {
    for (long id : ids) {
      check(id > instance.lastId, "an ID did not increase");
      instance.lastId = id;
      Instance earlier = writers.put(id >>> SEQUENCE_BITS, instance);
      check(earlier == null || earlier.equals(instance), "two instances wrote " + COLLISION);
    }
  }

  private void join() {
    if (instances.size() < MOST_INSTANCES) {
      Instance instance = new Instance();
      instance.network.faultPercent(faultPercent);
      start(instance);
    }
  }

  private void restart(Instance instance) {
    if (!instance.busy) {
      instances.remove(instance);
      instance.generator.stop();
      instance.generator.forget();
      instance.reserveAfterLastCall = 0;
      start(instance);
    }
  }

  private void start(Instance instance) {
    try {
      instance.generator.start();
    } catch (IdSetupException refused) {
      return;
    }
    instances.add(instance);
    draw(instance, 1 + random.nextInt(20));
  }

  /** Uses a grant up to its last tick, where an overlap with the next grant would show. */
  private void spendAll(Instance instance) {
    if (random.nextInt(4) == 0) {
      instance.network.cut(true);
      int before = depth;
      depth = Integer.MAX_VALUE;
      draw(instance, (int) Math.min(30_000, instance.generator.status().reserveIds()));
      depth = before;
    }
  }

  private void draw(Instance instance, int count) {
    if (instance.busy) {
      return;
    }
    long reserve = instance.generator.status().reserveIds();
    check(
        reserve >= Math.min(instance.reserveAfterLastCall - PER_TICK, RESERVE_TICKS * PER_TICK),
        "time alone spent the reserve");
    instance.busy = true;
    try {
      record(instance, call(instance, count));
    } catch (IdUnavailableException e) {
      // A random start or skip may cost one number in each tick that the call entered.
      check(reserve < (long) count * PER_TICK, "a call failed although there was reserve");
    } finally {
      instance.busy = false;
    }
    instance.reserveAfterLastCall = instance.generator.status().reserveIds();
  }

  private long[] call(Instance instance, int count) {
    SnowflakeGenerator generator = instance.generator;
    return instance.process.pausing(
        random.nextInt(4) == 0 ? this::meanwhile : () -> {},
        () -> count == 1 ? new long[] {generator.nextId()} : generator.nextIds(count));
  }

  private void healAndCheck() {
    depth = Integer.MAX_VALUE;
    for (Instance instance : instances) {
      instance.network.cut(false);
      instance.network.faultPercent(0);
      instance.process.stepWallClock(world.millis() - instance.process.wallMillis());
      instance.process.thaw();
    }
    server.mendClock();
    world.passMillis(32_000);
    List<Instance> holders =
        instances.stream().filter(i -> i.generator.status().lease().problem() == null).toList();
    check(
        holders.size() == Math.min(instances.size(), 1 << workerBits),
        "an instance is without a slot although one is free");
    for (Instance holder : holders) {
      draw(holder, 1);
      long stamp = holder.generator.layout().decode(holder.lastId).time().toEpochMilli();
      check(Math.abs(stamp - server.now()) <= 1, "timestamps did not come back to the clock");
    }
    instances.forEach(instance -> instance.process.freeze());
    world.passMillis(DAY);
    if (!holders.isEmpty()) {
      int promised = (int) RESERVE_TICKS * PER_TICK;
      check(holders.get(0).generator.nextIds(promised)[0] > holders.get(0).lastId, "no reserve");
    }
  }

  private static void check(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }
}
