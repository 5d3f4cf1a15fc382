package io.idgen.internal.counter;

import io.idgen.internal.support.Job;
import io.idgen.support.StoreKey;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Background work on the durable store for any number of one generator's counters, on a fixed
 * number of jobs. A task is tried once. A caller who still needs it asks again, so an idle counter
 * leaves nothing here, and a task that is lost strands nobody.
 */
final class Refills {

  private static final int LANES = 4;

  private record Lane(Map<StoreKey, Runnable> tasks, Job job) {}

  private final CounterClient client;
  private final List<Lane> lanes;

  Refills(CounterClient client) {
    this.client = client;
    lanes = Stream.generate(this::newLane).limit(LANES).toList();
  }

  /** Returns whether a task for this counter would be accepted now. */
  boolean accepts(StoreKey counter) {
    Lane lane = laneOf(counter);
    boolean queued = lane.tasks().containsKey(counter);
    if (queued && !lane.job().isPending()) {
      lane.job().runAfter(0); // The caller who queued it may have failed before it got this far.
    }
    return !queued && client.durableHealth().cause() == null;
  }

  /** Runs the task soon, unless the counter has one already or the durable store is failing. */
  void request(StoreKey counter, Runnable task) {
    Lane lane = laneOf(counter);
    if (client.durableHealth().cause() == null) {
      lane.tasks().putIfAbsent(counter, task);
      lane.job().runAfter(0);
    }
  }

  private Lane laneOf(StoreKey counter) {
    return lanes.get(Math.floorMod(counter.name().hashCode(), LANES));
  }

  private Lane newLane() {
    Map<StoreKey, Runnable> tasks = new ConcurrentHashMap<>();
    return new Lane(tasks, client.newFetchJob(() -> run(tasks)));
  }

  private void run(Map<StoreKey, Runnable> tasks) {
    tasks.forEach((counter, task) -> {
      try {
        if (client.durableHealth().cause() == null) {
          client.quietly(task);
        }
      } finally {
        tasks.remove(counter);
      }
    });
  }
}
