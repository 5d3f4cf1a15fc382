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

/** Lincheck's model checker on the course, the block, and the passing between them. */
@ExtendWith(QuietLogs.class)
class InterleavingsIT {

  private static final SnowflakeLayout SIXTEEN_A_TICK = new SnowflakeLayout(41, 0, 0, 4, 0);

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

  private static SnowflakeGenerator started() {
    SteppingHost host = new SteppingHost();
    SnowflakeSettings settings =
        new SnowflakeSettings(new StoreKey("a", "b"), "test").bits(0, 1, 1).pin(0, 0);
    SnowflakeGenerator generator =
        new SnowflakeGenerator(settings, new MemoryLeaseStore(host), host);
    generator.start();
    return generator;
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
          block.open(10, 10);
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
                block.open(11, 12);
                block.seal();
                block.open(20, 21);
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
  void drawersOnTheCourseShareNoNumberWhileTheBatonIsPassedAndAllAreCounted() {
    Lincheck.runConcurrentTest(
        3_000,
        () -> {
          Course course = new Course(SIXTEEN_A_TICK, new SteppingHost()) {};
          Block block = new Block();
          Relay relay = new Relay(course, block, SIXTEEN_A_TICK);
          relay.setCourse(0, 100, 0);
          relay.toCourse(0);
          LongSupplier either =
              () -> {
                long id = course.draw(1, 1);
                return id != Block.NONE ? id : block.next();
              };
          long[] ids = new long[4];
          together(
              drawInto(ids, 0, either),
              drawInto(ids, 2, either),
              () -> {
                relay.setCourse(0, 200, 0);
                relay.toBlock();
                relay.toCourse(course.host.nanoTime());
              });
          checkPairs(ids);
          long given = Arrays.stream(ids).filter(id -> id != Block.NONE).count();
          if (given != relay.count()) {
            throw new AssertionError("Counted " + relay.count() + " for " + Arrays.toString(ids));
          }
        });
  }

  @Test
  void onceTheCourseHasIssuedTheBlockHasNothingOlder() {
    Lincheck.runConcurrentTest(
        300,
        () -> {
          Course course = new Course(SIXTEEN_A_TICK, new SteppingHost()) {};
          Block block = new Block();
          Relay relay = new Relay(course, block, SIXTEEN_A_TICK);
          relay.open(0, false);
          relay.setCourse(0, 100, 16);
          long[] ids = new long[2];
          together(
              () -> {
                ids[0] = course.draw(1, 1);
                ids[1] = block.next();
              },
              () -> relay.toCourse(0));
          checkPairs(ids);
        });
  }

  @Test
  void callersThatExhaustTicksTogetherGetUniqueIdsOfTheirSlot() {
    Lincheck.runConcurrentTest(
        300,
        () -> {
          SnowflakeGenerator generator = started();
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
