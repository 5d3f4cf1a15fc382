package io.idgen.snowflake;

import io.idgen.lease.MemoryLeaseStore;
import io.idgen.support.Block;
import io.idgen.support.StoreKey;
import io.idgen.testing.QuietLogs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import org.jetbrains.lincheck.Lincheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Lincheck's model checker on the hot path and the refill of its block. */
@ExtendWith(QuietLogs.class)
class InterleavingsIT {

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

  private static Runnable drawInto(long[] ids, int from, LongSupplier source) {
    return () -> {
      ids[from] = source.getAsLong();
      ids[from + 1] = source.getAsLong();
    };
  }

  private static void open(Block block, long first, long last) {
    block.locked(() -> block.open(first, last));
  }

  /** As a call does that meets a new tick. */
  private static long openAndTake(Block block, long[] lastOpened) {
    return block.read(
        () -> {
          lastOpened[0] += 10;
          block.open(lastOpened[0], lastOpened[0] + 1);
          return block.take();
        });
  }

  /** Checks pairs that were each drawn in order by one thread. */
  private static void checkPairs(long[] ids) {
    for (int i = 0; i < ids.length; i++) {
      for (int j = 0; j < i; j++) {
        boolean samePair = i / 2 == j / 2;
        if (ids[i] != Block.NONE && (ids[i] == ids[j] || (samePair && ids[i] < ids[j]))) {
          throw new AssertionError("Repeated or out of order: " + Arrays.toString(ids));
        }
      }
    }
  }

  @Test
  void drawersThatStraddleARefillGetOnlyNumbersOfARunAndEachOnce() {
    Lincheck.runConcurrentTest(
        3_000,
        () -> {
          Block block = new Block();
          open(block, 10, 10);
          long[] ids = new long[6];
          together(
              drawInto(ids, 0, block::next),
              drawInto(ids, 2, () -> block.nextCongruent(1, 1)),
              drawInto(
                  ids,
                  4,
                  () -> {
                    long[] one = {Block.NONE};
                    block.drainTo(one, 0);
                    return one[0];
                  }),
              () -> {
                open(block, 11, 12);
                block.seal();
                open(block, 20, 21);
              });
          checkPairs(ids);
          for (long id : ids) {
            if (id != Block.NONE && !(id >= 10 && id <= 12) && id != 20 && id != 21) {
              throw new AssertionError("Outside every run: " + id);
            }
          }
        });
  }

  @Test
  void openersThatRaceEachOtherAndADrawerShareNoNumberAndAllAreCounted() {
    Lincheck.runConcurrentTest(
        3_000,
        () -> {
          Block block = new Block();
          long[] lastOpened = {0};
          long[] ids = new long[6];
          together(
              drawInto(ids, 0, () -> openAndTake(block, lastOpened)),
              drawInto(ids, 2, () -> openAndTake(block, lastOpened)),
              drawInto(ids, 4, block::next));
          checkPairs(ids);
          long given = 0;
          for (long id : ids) {
            if (id != Block.NONE && (id < 10 || id % 10 > 1)) {
              throw new AssertionError("Outside every run: " + id);
            }
            given += id == Block.NONE ? 0 : 1;
          }
          long counted = block.read(block::issued);
          if (counted != given) {
            throw new AssertionError("Counted " + counted + " for " + Arrays.toString(ids));
          }
        });
  }

  @Test
  void callersThatExhaustTicksTogetherGetUniqueIdsOfTheirSlot() {
    Lincheck.runConcurrentTest(
        300,
        () -> {
          SteppingHost host = new SteppingHost();
          SnowflakeSettings settings =
              new SnowflakeSettings(new StoreKey("a", "b"), "test").bits(0, 1, 1).pin(0, 0);
          SnowflakeGenerator generator =
              new SnowflakeGenerator(settings, new MemoryLeaseStore(host), host);
          generator.start();
          long[] ids = new long[6];
          together(
              drawInto(ids, 0, generator::nextId),
              drawInto(ids, 2, generator::nextId),
              drawInto(ids, 4, () -> generator.nextIds(2)[1]));
          checkPairs(ids);
          for (long id : ids) {
            if (id <= 0 || generator.layout().decode(id).workerId() != 0) {
              throw new AssertionError("Not of the leased slot: " + id);
            }
          }
        });
  }
}
