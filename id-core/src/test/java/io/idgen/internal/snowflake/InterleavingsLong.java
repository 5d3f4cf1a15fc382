package io.idgen.internal.snowflake;

import io.idgen.internal.support.CurrentRun;
import io.idgen.internal.support.Run;
import io.idgen.lease.MemoryLeaseStore;
import io.idgen.support.StoreKey;
import io.idgen.testing.QuietLogs;
import io.idgen.testing.SnowflakeSetup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.jetbrains.lincheck.Lincheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Lincheck's model checker on drawing from a run while it is being replaced. */
@ExtendWith(QuietLogs.class)
class InterleavingsLong {

  private static final SnowflakeConfig TWO_A_TICK =
      new SnowflakeSetup(new StoreKey("a", "b")).bits(0, 1, 1).pin(0, 0).shardBits(1).config();

  /** Checks each ID as it is returned, against all that any thread was given before. */
  private static final class History {
    private final long[] ids = new long[16];
    private final AtomicInteger returned = new AtomicInteger();
    private final AtomicLong highestReturned = new AtomicLong(Run.NONE);
    private volatile boolean disorder;

    Runnable drawing(int calls, LongSupplier source) {
      return () -> {
        for (int i = 0; i < calls; i++) {
          long before = highestReturned.get();
          long id = source.getAsLong();
          if (id <= before) {
            disorder = true;
          }
          highestReturned.accumulateAndGet(id, Math::max);
          ids[returned.getAndIncrement()] = id;
        }
      };
    }

    /** Returns the IDs, after checking their order, their uniqueness and their number. */
    long[] checked(int expected) {
      long[] all = Arrays.copyOf(ids, returned.get());
      check(!disorder, "An ID is below one that was returned before its call began", all);
      check(all.length == expected, "Not " + expected + " IDs", all);
      for (int i = 0; i < all.length; i++) {
        for (int j = 0; j < i; j++) {
          check(all[i] != all[j], "An ID is repeated", all);
        }
      }
      return all;
    }
  }

  private static void check(boolean holds, String otherwise, long[] ids) {
    if (!holds) {
      throw new AssertionError(otherwise + ": " + Arrays.toString(ids));
    }
  }

  private static void together(Runnable... tasks) {
    List<Thread> threads = new ArrayList<>();
    for (Runnable task : tasks) {
      threads.add(new Thread(task));
    }
    threads.forEach(Thread::start);
    for (Thread thread : threads) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  private static LeasedSnowflake started(long nanosPerReading) {
    SteppingPlatform platform = new SteppingPlatform(nanosPerReading);
    LeasedSnowflake generator =
        new LeasedSnowflake(TWO_A_TICK, new MemoryLeaseStore(platform::wallMillis), platform);
    generator.start();
    return generator;
  }

  @Test
  void callersWhoRaceToReplaceARunGetEachNumberOnceInOrderAndAllAreCounted() {
    Lincheck.runConcurrentTest(
        2_000,
        () -> {
          CurrentRun current = new CurrentRun();
          LongSupplier draw =
              () -> {
                while (true) {
                  Run run = current.get();
                  long id = run.next();
                  if (id != Run.NONE) {
                    return id;
                  }
                  current.replace(run, new Run(run.last() + 1, run.last() + 2, false));
                }
              };
          History history = new History();

          together(history.drawing(2, draw), history.drawing(2, draw), current::discard);

          long[] ids = history.checked(4);
          check(current.issued() == 4, "Counted " + current.issued(), ids);
        });
  }

  @Test
  void callersWhoSpendTicksTogetherGetIdsOfTheirSlotOnceAndInOrder() {
    Lincheck.runConcurrentTest(
        300,
        () -> {
          LeasedSnowflake generator = started(300_000);
          History history = new History();

          together(
              history.drawing(2, generator::nextId),
              history.drawing(2, () -> generator.nextId(1)),
              history.drawing(2, () -> generator.nextIds(2)[1]));

          long[] ids = history.checked(6);
          for (long id : ids) {
            check(generator.layout().slotOf(id) == 0, "Not of the leased slot", ids);
          }
        });
  }
}
